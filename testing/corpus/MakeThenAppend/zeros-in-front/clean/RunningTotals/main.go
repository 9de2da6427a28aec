// The single zero from make is the total of no items, and each append builds on the entry before it.

package main

import "fmt"

func totals(amounts []int) []int {
	sums := make([]int, 1, len(amounts)+1)
	for _, a := range amounts {
		sums = append(sums, sums[len(sums)-1]+a)
	}
	return sums
}

func main() {
	fmt.Println(totals([]int{5, 3, 9}))
}
