// Each client should keep its own host option, but the constructor appends to the caller's list and both get the last host.

package main

import "fmt"

type client struct{ options []string }

func newClient(host string, options ...string) *client {
	return &client{append(options, "host="+host)} // want: StaleAppend
}

func common(secure bool) []string {
	options := []string{"retry=3", "gzip"}
	if secure {
		options = append(options, "tls")
	}
	return options
}

func main() {
	options := common(true)
	primary := newClient("north", options...)
	mirror := newClient("south", options...) // want: StaleAppend
	fmt.Println(primary.options, mirror.options)
}
