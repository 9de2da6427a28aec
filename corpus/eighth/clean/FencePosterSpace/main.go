// The sentinel is appended to a clipped parameter for the function's own use, and the caller is not meant to see it.

package main

import (
	"fmt"
	"slices"
)

func largest(planks []int) int {
	planks = append(slices.Clip(planks), 0)
	rising := []int{-1}
	best := 0
	for i := 0; i < len(planks); i++ {
		for len(rising) > 1 && planks[rising[len(rising)-1]] >= planks[i] {
			height := planks[rising[len(rising)-1]]
			rising = rising[:len(rising)-1]
			best = max(best, height*(i-rising[len(rising)-1]-1))
		}
		rising = append(rising, i)
	}
	return best
}

func main() {
	fence := []int{2, 1, 5, 6, 4, 3}
	fmt.Println(largest(fence[:4]), largest(fence), fence)
}
