// The best choice is copied into a buffer of its own, so backtracking over the current one cannot change it.

package main

import "fmt"

type loader struct {
	current, best []int
	bestWeight    int
}

func (l *loader) pack(crates []int, weight, limit int) {
	if weight > l.bestWeight {
		l.bestWeight = weight
		l.best = append(l.best[:0], l.current...)
	}
	for i := 0; i < len(crates); i++ {
		if weight+crates[i] <= limit {
			mark := len(l.current)
			l.current = append(l.current, crates[i])
			l.pack(crates[i+1:], weight+crates[i], limit)
			l.current = l.current[:mark]
		}
	}
}

func main() {
	truck := &loader{}
	truck.pack([]int{7, 5, 4, 2}, 0, 11)
	fmt.Println(truck.best, truck.bestWeight)
}
