// Every factorisation of 12 should be recorded, but each leaf keeps a clipped view of the shared stack and not a copy.

package main

import (
	"fmt"
	"slices"
)

type lists struct{ found [][]int }

type search struct {
	outer *lists
	stack []int
}

func (s *search) split(n, least int) {
	if n == 1 {
		s.outer.found = append(s.outer.found, slices.Clip(s.stack)) // want: StaleAppend
		return
	}
	for f := least; f <= n; f++ {
		if n%f != 0 {
			continue
		}
		s.stack = append(s.stack, f) // want: StaleAppend
		s.split(n/f, f)
		s.stack = s.stack[:len(s.stack)-1]
	}
}

func main() {
	l := &lists{}
	s := &search{l, make([]int, 0, 8)}
	s.split(12, 2)
	fmt.Println(l.found)
}
