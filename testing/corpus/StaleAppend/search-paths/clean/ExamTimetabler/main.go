// The search pushes and pops one shared slice, and the best assignment is copied into a buffer of its own.

package main

import "fmt"

type solver struct {
	clashes  [][]int
	slots    []int
	best     []int
	bestDays int
}

func (s *solver) place(exam int, days int) {
	if days >= s.bestDays {
		return
	}
	if exam == len(s.clashes) {
		s.best = append(s.best[:0], s.slots...)
		s.bestDays = days
		return
	}
candidates:
	for day := days; day >= 0; day-- {
		for _, other := range s.clashes[exam] {
			if other < exam && s.slots[other] == day {
				continue candidates
			}
		}
		s.slots = append(s.slots, day)
		s.place(exam+1, max(days, day+1))
		s.slots = s.slots[:len(s.slots)-1]
	}
}

func main() {
	s := &solver{clashes: make([][]int, 5), bestDays: 99}
	pairs := []int{0, 1, 1, 2, 2, 3, 3, 4, 4, 0}
	for i := 0; i < len(pairs); i += 2 {
		a := pairs[i]
		b := pairs[i+1]
		s.clashes[a] = append(s.clashes[a], b)
		s.clashes[b] = append(s.clashes[b], a)
	}
	s.place(0, 0)
	fmt.Println(s.bestDays, s.best)
}
