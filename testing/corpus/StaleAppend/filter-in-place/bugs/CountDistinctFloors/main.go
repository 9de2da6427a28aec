// Counting the distinct floors should leave the stops alone, but compacting them rewrites the caller's slice.

package main

import (
	"fmt"
	"slices"
)

func distinct(sorted []int) int {
	return len(slices.Compact(sorted)) // want: StaleAppend
}

func main() {
	stops := []int{1, 1, 4, 4, 4, 9}
	floors := distinct(stops) // want: StaleAppend
	fmt.Println(floors, "floors, first stops", stops[:3])
}
