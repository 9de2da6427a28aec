// Each amount should list stamps that add up to it, but entries built on the same smaller amount share their last stamp.

package main

import "fmt"

func table(stamps []int, limit int) [][]int {
	best := make([][]int, limit+1)
	best[0] = []int{}
	for amount := 1; amount <= limit; amount++ {
		for _, s := range stamps {
			if s <= amount && best[amount-s] != nil {
				best[amount] = append(best[amount-s], s) // want: StaleAppend
				break
			}
		}
	}
	return best
}

func main() {
	best := table([]int{5, 2}, 11)
	fmt.Println(8, best[8])
	fmt.Println(11, best[11])
}
