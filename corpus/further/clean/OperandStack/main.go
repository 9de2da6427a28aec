// Popped values are copied out of the stack before a push reuses their slots.

package main

import "fmt"

type stack[T any] struct {
	items []T
}

func (s *stack[T]) push(item T) {
	s.items = append(s.items, item)
}

func (s *stack[T]) pop() T {
	top := s.items[len(s.items)-1]
	s.items = s.items[:len(s.items)-1]
	return top
}

func main() {
	s := &stack[string]{}
	s.push("a")
	s.push("b")
	right, left := s.pop(), s.pop()
	s.push("(" + left + "+" + right + ")")
	fmt.Println(left, right, s.pop())
}
