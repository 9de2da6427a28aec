// The cheapest bundle should be remembered, but later candidates overwrite its last item.

package main

import "fmt"

func cheapest(basket, extras []int) []int {
	var best []int
	lowest := 1000
	for _, extra := range extras {
		candidate := append(basket, extra) // want: StaleAppend
		if extra < lowest {
			lowest = extra
			best = candidate
		}
	}
	return best
}

func main() {
	basket := append(make([]int, 0, 4), 12, 30)
	fmt.Println(cheapest(basket, []int{8, 3, 9}))
}
