// The album should keep each year once, but the shortened slice is dropped and the old length remains.

package main

import (
	"fmt"
	"slices"
)

type album struct{ years []int }

func (a *album) absorb(more []int) {
	a.years = append(a.years, more...)
	slices.Sort(a.years)
	_ = slices.Compact(a.years) // want: DiscardedAppend
}

func main() {
	a := &album{}
	a.absorb([]int{1953, 1924, 1966})
	a.absorb([]int{1966, 1924})
	fmt.Println(len(a.years), "years from", a.years[0])
}
