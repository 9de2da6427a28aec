// Backends without a timeout should get the default, but the helper is handed the loop's copy.

package main

import "fmt"

type backend struct {
	timeout int
}

func applyDefaults(b *backend) {
	if b.timeout == 0 {
		b.timeout = 30
	}
}

func main() {
	backends := make([]backend, 2)
	backends[0].timeout = 5
	for _, b := range backends {
		applyDefaults(&b) // want: RangeCopyWrite
	}
	fmt.Println(backends[0].timeout, backends[1].timeout)
}
