// Each polygon should own its corners, but the arena's pieces are uncapped and one grows into the next.

package main

import "fmt"

type arena struct {
	block []int
	used  int
}

func (a *arena) alloc(n int) []int {
	if a.used+n > len(a.block) {
		a.block = make([]int, 64)
		a.used = 0
	}
	piece := a.block[a.used : a.used+n] // want: StaleAppend
	a.used += n
	return piece
}

type polygon struct{ corners []int }

func newPolygon(a *arena, corners []int) *polygon {
	p := &polygon{a.alloc(len(corners))}
	copy(p.corners, corners)
	return p
}

func (p *polygon) close() {
	p.corners = append(p.corners, p.corners[0]) // want: StaleAppend
}

func main() {
	a := &arena{}
	left := newPolygon(a, []int{1, 2, 3})
	right := newPolygon(a, []int{7, 8, 9})
	left.close() // want: StaleAppend
	fmt.Println(left.corners, right.corners)
}
