// Slot 0 of the one-based heap is left unused on purpose, and the sift works on the header that the append returned.

package main

import "fmt"

type jobs struct{ heap []int }

func newJobs() *jobs {
	return &jobs{make([]int, 1)}
}

func (j *jobs) push(days int) {
	h := append(j.heap, days)
	j.heap = h
	for i := len(h) - 1; i > 1 && h[i/2] > h[i]; i /= 2 {
		h[i/2], h[i] = h[i], h[i/2]
	}
}

func main() {
	j := newJobs()
	for _, days := range []int{7, 4, 9, 2, 5} {
		j.push(days)
		fmt.Println("soonest", j.heap[1], "of", len(j.heap)-1)
	}
}
