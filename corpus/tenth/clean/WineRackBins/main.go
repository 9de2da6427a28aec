// The bins are carved from one array with their capacities limited, so an overfull bin moves out instead of spilling.

package main

import "fmt"

type rack struct{ bins [][]int }

func newRack(count, depth int) *rack {
	pool := make([]int, count*depth)
	r := &rack{bins: make([][]int, count)}
	for i := range r.bins {
		r.bins[i] = pool[:0:depth]
		pool = pool[depth:]
	}
	return r
}

func (r *rack) lay(year int) {
	i := year % len(r.bins)
	r.bins[i] = append(r.bins[i], year)
}

func main() {
	r := newRack(3, 2)
	for _, year := range []int{1999, 2001, 2004, 2007, 2009} {
		r.lay(year)
	}
	fmt.Println(r.bins)
}
