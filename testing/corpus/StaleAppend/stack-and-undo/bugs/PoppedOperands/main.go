// The popped operands should be traced after the sum is pushed, but the push overwrites the first of them.

package main

import "fmt"

type stack struct{ values []int }

func (s *stack) push(v int) {
	s.values = append(s.values, v) // want: StaleAppend
}

func (s *stack) pop(n int) []int {
	top := s.values[len(s.values)-n:]
	s.values = s.values[:len(s.values)-n]
	return top
}

func main() {
	s := &stack{}
	s.push(3)
	s.push(4)
	operands := s.pop(2)
	s.push(operands[0] + operands[1]) // want: StaleAppend
	fmt.Println("add", operands, "gives", s.values)
}
