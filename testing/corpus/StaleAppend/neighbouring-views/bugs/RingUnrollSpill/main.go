// Listing the current lap and the final slot should leave the ring alone, but the append overwrites its oldest value.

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

func (r *ring) lapAndFinalSlot() []int {
	return append(r.slots[:r.head], r.slots[len(r.slots)-1]) // want: StaleAppend
}

func (r *ring) sum() int {
	total := 0
	for _, v := range r.slots {
		total += v
	}
	return total
}

func main() {
	r := &ring{slots: make([]int, 4)}
	for v := 1; v <= 6; v++ {
		r.put(v)
	}
	fmt.Println(r.sum())
	fmt.Println(r.lapAndFinalSlot()) // want: StaleAppend
	fmt.Println(r.sum())
}
