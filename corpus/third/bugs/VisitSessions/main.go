// The clicks should be grouped into sessions, but each new session starts at the front of the one just stored.

package main

import (
	"fmt"
	"slices"
)

func sessions(clicks []int, gap int) [][]int {
	var all [][]int
	open := make([]int, 0, len(clicks))
	for _, at := range clicks {
		if len(open) > 0 && at-open[len(open)-1] > gap {
			all = append(all, slices.Clip(open)) // want: StaleAppend
			open = open[:0]                      // want: StaleAppend
		}
		open = append(open, at) // want: StaleAppend
	}
	return append(all, open)
}

func main() {
	fmt.Println(sessions([]int{1, 2, 4, 30, 31, 70}, 10))
}
