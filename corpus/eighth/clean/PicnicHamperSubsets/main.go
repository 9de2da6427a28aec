// Subsets grow in one shared array, but the best one so far is copied into an array of its own.

package main

import "fmt"

type search struct {
	best   []int
	weight int
}

func (s *search) pack(items, chosen []int, weight, limit int) {
	if weight > limit {
		return
	}
	if weight > s.weight {
		s.best, s.weight = append(s.best[:0], chosen...), weight
	}
	for i, item := range items {
		s.pack(items[i+1:], append(chosen, item), weight+item, limit)
	}
}

func main() {
	s := &search{}
	s.pack([]int{9, 4, 7, 2, 12}, make([]int, 0, 5), 0, 22)
	fmt.Println(s.best, s.weight)
}
