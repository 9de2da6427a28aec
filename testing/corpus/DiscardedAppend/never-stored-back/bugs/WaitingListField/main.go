// The patient should join the waiting list, but the append goes to a local copy of the field.

package main

import (
	"fmt"
	"slices"
)

type clinic struct {
	waiting  []string
	arrivals int
}

func (c *clinic) arrive(name string) {
	queue := c.waiting
	if !slices.Contains(queue, name) {
		queue = append(queue, name) // want: DiscardedAppend
		c.arrivals++
	}
}

func main() {
	c := &clinic{}
	c.arrive("noor")
	fmt.Println(c.arrivals, c.waiting)
}
