// Every subset is clipped as it is stored, so extending one always allocates.

package main

import (
	"fmt"
	"slices"
)

func subsets(weights []int) [][]int {
	all := [][]int{nil}
	for _, w := range weights {
		for _, subset := range all {
			all = append(all, slices.Clip(append(subset, w)))
		}
	}
	return all
}

func main() {
	for _, s := range subsets([]int{1, 2, 4, 8, 16}) {
		if len(s) >= 4 {
			fmt.Println(s)
		}
	}
}
