// Each connection should keep its own host option, but both end up dialling the replica.

package main

import "fmt"

type connection struct {
	options []string
}

func dial(host string, options ...string) *connection {
	options = append(options, "host="+host) // want: StaleAppend
	return &connection{options}
}

func main() {
	common := []string{"tls", "keepalive"}
	common = append(common, "retry")
	primary := dial("primary", common...)
	replica := dial("replica", common...) // want: StaleAppend
	fmt.Println(primary.options, replica.options)
}
