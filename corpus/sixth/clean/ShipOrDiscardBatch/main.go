// A shipped batch is replaced by a new array, and only a batch that nobody kept is cut back.

package main

import (
	"fmt"
	"slices"
)

type shipper struct {
	batch   []int
	shipped [][]int
}

func (s *shipper) finish(keep bool) {
	if keep {
		s.shipped = append(s.shipped, s.batch)
		s.fresh()
	} else {
		s.batch = s.batch[:0]
	}
}

func (s *shipper) fresh() { s.batch = make([]int, 0, 4) }

func (s *shipper) add(v int) {
	s.batch = append(s.batch, v)
	if len(s.batch) == 2 {
		s.finish(!slices.Contains(s.batch, -1))
	}
}

func main() {
	s := &shipper{}
	for _, v := range []int{1, 2, 3, -1, 5, 6, 7} {
		s.add(v)
	}
	fmt.Println(s.shipped, s.batch)
}
