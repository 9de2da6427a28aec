// A snapshot shares the stack's array, and a flag makes the next push clone it first.

package main

import (
	"fmt"
	"slices"
)

type stack struct {
	items  []int
	shared bool
}

func (s *stack) snapshot() []int {
	s.shared = true
	return s.items
}

func (s *stack) own() {
	if s.shared {
		s.items = slices.Clone(s.items)
		s.shared = false
	}
}

func (s *stack) push(v int) {
	s.own()
	s.items = append(s.items, v)
}

func (s *stack) pop() int {
	v := s.items[len(s.items)-1]
	s.items = s.items[:len(s.items)-1]
	return v
}

func main() {
	s := &stack{}
	for v := 1; v <= 3; v++ {
		s.push(v)
	}
	before := s.snapshot()
	s.push(s.pop() + s.pop())
	fmt.Println(before, s.items)
}
