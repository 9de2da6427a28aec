// The loop's copy is given a default only so that it can be printed, and the settings are meant to stay as they are.

package main

import "fmt"

type backend struct {
	timeout int
}

func main() {
	backends := make([]backend, 2)
	backends[0].timeout = 5
	for _, b := range backends {
		if b.timeout == 0 {
			b.timeout = 30
		}
		fmt.Println("effective", b.timeout)
	}
	fmt.Println("configured", backends[1].timeout)
}
