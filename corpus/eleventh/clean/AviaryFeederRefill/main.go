// The loop's copy shares its slice and its pointer with the element, so writes through them are seen.

package main

import "fmt"

type keeper struct{ visits int }

type cage struct {
	feeders []int
	keeper  *keeper
}

func main() {
	k := &keeper{}
	cages := []cage{{[]int{0, 2}, k}, {[]int{1}, k}}
	for _, c := range cages {
		c.feeders[0] = 9
		c.keeper.visits++
	}
	fmt.Println(cages[0].feeders, cages[1].feeders, k.visits)
}
