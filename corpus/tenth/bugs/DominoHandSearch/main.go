// All three tiles can be chained, but trying the first tile shifts it out of the hand that the loop goes on to use.

package main

import "fmt"

func played(hand []int, i int) []int {
	return append(hand[:i], hand[i+1:]...) // want: StaleAppend
}

func longest(hand []int, open int) int {
	best := 0
	for i := 0; i < len(hand); i++ {
		if tile := hand[i]; tile/10 == open {
			best = max(best, 1+longest(played(hand, i), tile%10)) // want: StaleAppend
		}
	}
	return best
}

func main() {
	fmt.Println(longest([]int{16, 12, 21}, 1))
}
