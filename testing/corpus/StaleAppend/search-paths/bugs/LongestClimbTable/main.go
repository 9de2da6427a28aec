// The best climb ending at each height should be kept, but the climb to 8 is overwritten by the climb to 5.

package main

import "fmt"

func climbs(heights []int) [][]int {
	best := make([][]int, len(heights))
	for i := range heights {
		var longest []int
		for j := 0; j < i; j++ {
			if heights[j] < heights[i] && len(best[j]) > len(longest) {
				longest = best[j]
			}
		}
		best[i] = append(longest, heights[i]) // want: StaleAppend
	}
	return best
}

func main() {
	fmt.Println(climbs([]int{1, 2, 3, 8, 5}))
}
