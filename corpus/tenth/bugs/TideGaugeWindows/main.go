// Each window of readings should be shown with its peak, but the peak replaces the reading that the next window needs.

package main

import (
	"fmt"
	"slices"
)

func withPeak(window []int) []int {
	return append(window, slices.Max(window)) // want: StaleAppend
}

func report(heights []int, span int) {
	for end := 1; end <= len(heights); end++ {
		fmt.Println(withPeak(heights[max(0, end-span):end])) // want: StaleAppend
	}
}

func main() {
	report([]int{3, 5, 9, 4, 2}, 3)
}
