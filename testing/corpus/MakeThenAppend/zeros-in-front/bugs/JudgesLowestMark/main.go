// The lowest mark should be 7, but the constructor gives the list a length and its zeros count as marks.

package main

import (
	"fmt"
	"slices"
)

type panel struct{ marks []int }

func newPanel(judges int) *panel {
	return &panel{make([]int, judges)} // want: MakeThenAppend
}

func (p *panel) award(mark int) {
	p.marks = append(p.marks, mark) // want: MakeThenAppend
}

func main() {
	p := newPanel(2)
	p.award(9)
	p.award(7)
	fmt.Println("lowest", slices.Min(p.marks))
}
