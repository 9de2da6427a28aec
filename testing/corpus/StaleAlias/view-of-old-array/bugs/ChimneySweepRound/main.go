// The morning calls should be put in street order, but they are sorted in the array that the insert has left.

package main

import (
	"fmt"
	"slices"
)

func plan(houses []int, lateCall int) []int {
	morning := houses[:3]
	if lateCall != 0 {
		houses = slices.Insert(houses, 3, lateCall) // want: StaleAlias
	}
	slices.Sort(morning) // want: StaleAlias
	return houses
}

func main() {
	fmt.Println(plan([]int{31, 8, 17, 52}, 44))
}
