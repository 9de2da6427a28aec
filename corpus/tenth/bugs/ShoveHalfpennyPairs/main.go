// Each pair of shoves should give one total, but the totals come after as many zeros.

package main

import "fmt"

func addTotal(totals, shoves []int) []int {
	sum := 0
	for _, t := range shoves {
		sum += t
	}
	return append(totals, sum) // want: MakeThenAppend
}

func byPairs(shoves []int) []int {
	totals := make([]int, (len(shoves)+1)/2) // want: MakeThenAppend
	for i := 0; i < len(shoves); i += 2 {
		totals = addTotal(totals, shoves[i:min(i+2, len(shoves))]) // want: MakeThenAppend
	}
	return totals
}

func main() {
	fmt.Println(byPairs([]int{3, 1, 4, 4, 2}))
}
