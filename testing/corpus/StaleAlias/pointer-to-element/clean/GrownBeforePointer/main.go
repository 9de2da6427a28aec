// Room for both new elements is reserved first, so the pointer survives the appends.

package main

import (
	"fmt"
	"slices"
)

type cell struct {
	children int
}

func divide(cells []cell, at int) []cell {
	cells = slices.Grow(cells, 2)
	parent := &cells[at]
	cells = append(cells, cell{})
	cells = append(cells, cell{})
	parent.children += 2
	return cells
}

func main() {
	cells := []cell{{}}
	cells = divide(cells, 0)
	fmt.Println(len(cells), cells[0].children)
}
