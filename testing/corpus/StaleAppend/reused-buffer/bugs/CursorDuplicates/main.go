// Only repeated rows should be skipped, but the previous row is the cursor's own buffer and always equals the current one.

package main

import (
	"fmt"
	"slices"
)

type cursor struct {
	cells, row []int
	pos        int
}

func (c *cursor) hasNext() bool {
	return c.pos < len(c.cells)
}

func (c *cursor) next() []int {
	c.row = append(c.row[:0], c.cells[c.pos:c.pos+2]...) // want: StaleAppend
	c.pos += 2
	return c.row
}

func main() {
	var previous []int
	c := &cursor{cells: []int{1, 1, 1, 1, 2, 5, 3, 8}, row: make([]int, 0, 2)}
	for c.hasNext() {
		row := c.next() // want: StaleAppend
		if !slices.Equal(row, previous) {
			fmt.Println(row)
		}
		previous = row // want: StaleAppend
	}
}
