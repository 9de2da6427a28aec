// Each flushed batch should wait in the outbox unchanged, but the next samples are written over it.

package main

import "fmt"

type collector struct {
	pending []int
	outbox  [][]int
}

func (c *collector) add(sample int) {
	c.pending = append(c.pending, sample) // want: StaleAppend
	if len(c.pending) == 2 {
		c.flush() // want: StaleAppend
	}
}

func (c *collector) flush() {
	c.outbox = append(c.outbox, c.pending) // want: StaleAppend
	c.pending = c.pending[:0]              // want: StaleAppend
}

func main() {
	c := &collector{pending: make([]int, 0, 2)}
	for sample := 1; sample <= 4; sample++ {
		c.add(sample) // want: StaleAppend
	}
	for len(c.outbox) > 0 {
		fmt.Println(c.outbox[0])
		c.outbox = c.outbox[1:]
	}
}
