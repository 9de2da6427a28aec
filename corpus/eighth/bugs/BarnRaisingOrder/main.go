// The topological order should name each of four jobs once, but it starts with four zeros.

package main

import "fmt"

func order(after [][]int, blockers []int) []int {
	done := make([]int, len(after)) // want: MakeThenAppend
	var ready []int
	for job, n := range blockers {
		if n == 0 {
			ready = append(ready, job)
		}
	}
	for len(ready) > 0 {
		job := ready[0]
		ready = ready[1:]
		done = append(done, job) // want: MakeThenAppend
		for _, next := range after[job] {
			blockers[next]--
			if blockers[next] == 0 {
				ready = append(ready, next)
			}
		}
	}
	return done
}

func main() {
	fmt.Println(order([][]int{{3}, {0, 3}, {1}, nil}, []int{1, 1, 0, 2}))
}
