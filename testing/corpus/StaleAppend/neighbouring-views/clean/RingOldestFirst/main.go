// The view runs to the end of the ring's array, so appending the wrapped part reallocates.

package main

import "fmt"

type ring struct {
	slots []int
	head  int
}

func (r *ring) put(v int) {
	r.slots[r.head] = v
	r.head = (r.head + 1) % len(r.slots)
}

func (r *ring) ordered() []int {
	return append(r.slots[r.head:], r.slots[:r.head]...)
}

func main() {
	r := &ring{slots: make([]int, 4)}
	for v := 1; v <= 6; v++ {
		r.put(v)
		fmt.Println(r.ordered())
	}
	fmt.Println(r.slots)
}
