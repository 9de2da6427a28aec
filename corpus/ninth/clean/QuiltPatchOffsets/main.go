// The one made element is the first offset, zero, and each later offset is built on the one before.

package main

import "fmt"

type column struct {
	data    []byte
	offsets []int
}

func newColumn(rows int) *column {
	return &column{offsets: make([]int, 1, rows+1)}
}

func (c *column) add(patch string) {
	c.data = append(c.data, patch...)
	c.offsets = append(c.offsets, c.offsets[len(c.offsets)-1]+len(patch))
}

func (c *column) row(i int) []byte {
	return c.data[c.offsets[i]:c.offsets[i+1]]
}

func main() {
	c := newColumn(3)
	c.add("calico")
	first := c.row(0)
	c.add("tweed")
	c.add("gingham")
	fmt.Println(c.offsets, string(first), string(c.row(2)))
}
