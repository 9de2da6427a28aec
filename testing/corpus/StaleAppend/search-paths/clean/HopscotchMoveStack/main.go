// Every level of the search puts its moves above its caller's on one stack, and removes only its own.

package main

import "fmt"

type search struct{ moves []int }

func (s *search) generate(square, last int) []int {
	base := len(s.moves)
	for to := square + 1; to <= min(square+2, last); to++ {
		s.moves = append(s.moves, to)
	}
	return s.moves[base:]
}

func (s *search) ways(square, last int) int {
	if square == last {
		return 1
	}
	mine := s.generate(square, last)
	total := 0
	for _, to := range mine {
		total += s.ways(to, last)
	}
	s.moves = s.moves[:len(s.moves)-len(mine)]
	return total
}

func main() {
	fmt.Println(new(search).ways(0, 7))
}
