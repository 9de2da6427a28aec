// The window should hold the last three pings, but it is made with a length, so the first minimums are zeros that nobody measured.

package main

import (
	"fmt"
	"slices"
)

const size = 3

func main() {
	window := make([]int, size) // want: MakeThenAppend
	for _, ping := range []int{40, 35, 50, 45} {
		window = append(window, ping) // want: MakeThenAppend
		if len(window) > size {
			window = window[1:]
		}
		fmt.Println("fastest", slices.Min(window))
	}
}
