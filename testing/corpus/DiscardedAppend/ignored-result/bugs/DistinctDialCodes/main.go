// Each code should be listed once, but the shorter slice that Compact returns is ignored.

package main

import (
	"fmt"
	"slices"
)

func distinct(codes []int) []int {
	sorted := slices.Clone(codes)
	slices.Sort(sorted)
	_ = slices.Compact(sorted) // want: DiscardedAppend
	return sorted
}

func main() {
	fmt.Println(len(distinct([]int{44, 33, 44, 49, 33})), "countries")
}
