// The bins are carved from one array with their own capacities, so an overfull bin moves instead of spilling.

package main

import "fmt"

func main() {
	const size = 2
	slab := make([]int, 3*size)
	bins := make([][]int, 3)
	for i := range bins {
		bins[i], slab = slab[:0:size], slab[size:]
	}
	for _, year := range []int{2001, 2005, 2004, 2007, 2009} {
		bins[year%3] = append(bins[year%3], year)
	}
	fmt.Println(bins)
}
