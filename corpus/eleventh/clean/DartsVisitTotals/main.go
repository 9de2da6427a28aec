// The buffer is made with a length, but is cut back to nothing before each visit is appended.

package main

import "fmt"

type scorer struct{ darts []int }

func (s *scorer) reset() { s.darts = s.darts[:0] }

func (s *scorer) visit(throws []int) {
	s.reset()
	for _, t := range throws {
		if t > 0 {
			s.darts = append(s.darts, t)
		}
	}
	fmt.Println(s.darts)
}

func main() {
	s := &scorer{make([]int, 3)}
	s.visit([]int{20, 0, 60})
	s.visit([]int{5, 1, 19})
}
