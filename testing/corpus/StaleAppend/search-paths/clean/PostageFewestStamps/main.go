// Every table entry is clipped when it is stored, so extending one for a larger amount always copies it.

package main

import (
	"fmt"
	"slices"
)

func fewest(stamps []int, postage int) []int {
	best := make([][]int, postage+1)
	best[0] = []int{}
	for amount := 1; amount <= postage; amount++ {
		for _, s := range stamps {
			if s > amount || best[amount-s] == nil {
				continue
			}
			if best[amount] == nil || len(best[amount-s])+1 < len(best[amount]) {
				best[amount] = slices.Clip(append(best[amount-s], s))
			}
		}
	}
	return best[postage]
}

func main() {
	fmt.Println(fewest([]int{2, 5, 9}, 31))
}
