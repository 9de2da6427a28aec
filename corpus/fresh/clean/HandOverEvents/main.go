// A flushed batch is handed over for good, and the next one starts in a new array.

package main

import "fmt"

type collector struct {
	pending []int
	sent    [][]int
}

func (c *collector) add(event int) {
	c.pending = append(c.pending, event)
	if len(c.pending) == 2 {
		c.flush()
	}
}

func (c *collector) flush() {
	c.sent = append(c.sent, c.pending)
	c.pending = make([]int, 0, cap(c.pending))
}

func main() {
	c := &collector{pending: make([]int, 0, 4)}
	for event := 1; event <= 4; event++ {
		c.add(event)
	}
	for _, batch := range c.sent {
		fmt.Println(batch)
	}
}
