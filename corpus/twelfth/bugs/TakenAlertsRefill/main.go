// The alerts taken for delivery should stay as they were, but a new alert overwrites the first of them.

package main

import "fmt"

var pending []string

func raise(alert string) {
	pending = append(pending, alert) // want: StaleAppend
}

func take() []string {
	taken := pending
	pending = pending[:0]
	return taken
}

func main() {
	raise("disk")
	raise("fan")
	due := take()
	raise("power") // want: StaleAppend
	fmt.Println("deliver", due, "later", pending)
}
