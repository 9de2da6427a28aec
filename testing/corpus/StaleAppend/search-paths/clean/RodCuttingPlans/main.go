// The plan is capped at its length before the loop, so each branch extends a fresh array that is safe to store.

package main

import "fmt"

var plans [][]int

func cut(left, longest int, plan []int) {
	if left == 0 {
		plans = append(plans, plan)
		return
	}
	plan = plan[:len(plan):len(plan)]
	for piece := min(left, longest); piece >= 1; piece-- {
		cut(left-piece, piece, append(plan, piece))
	}
}

func main() {
	cut(5, 3, make([]int, 0, 8))
	fmt.Println(plans)
}
