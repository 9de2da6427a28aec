// The ring should be straightened to 3 4 5 6, but moving the old tickets to the front destroys the new ones.

package main

import "fmt"

type ring struct {
	slots []int
	head  int
}

func (r *ring) put(ticket int) {
	r.slots[r.head] = ticket
	r.head = (r.head + 1) % len(r.slots)
}

func (r *ring) straighten() {
	newer := r.slots[:r.head]
	r.slots = append(r.slots[:0], r.slots[r.head:]...) // want: StaleAppend
	r.slots = append(r.slots, newer...)
	r.head = 0
}

func main() {
	r := &ring{slots: make([]int, 4)}
	for ticket := 1; ticket <= 6; ticket++ {
		r.put(ticket)
	}
	r.straighten()
	fmt.Println(r.slots)
}
