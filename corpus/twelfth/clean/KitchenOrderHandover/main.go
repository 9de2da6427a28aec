// The queue is replaced by a new one when it is handed over, so later orders cannot reach the old array.

package main

import "fmt"

type counter struct{ orders []string }

func (c *counter) place(dish string) {
	c.orders = append(c.orders, dish)
}

func (c *counter) handOver() []string {
	ready := c.orders
	c.orders = make([]string, 0, cap(ready))
	return ready
}

func main() {
	c := &counter{}
	c.place("soup")
	c.place("pie")
	first := c.handOver()
	c.place("tart")
	fmt.Println(first, c.handOver())
}
