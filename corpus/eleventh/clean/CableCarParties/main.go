// A party with anyone too heavy is rolled back to the mark, and nothing keeps the abandoned entries.

package main

import "fmt"

func board(parties [][]int) []int {
	var cabin []int
parties:
	for _, party := range parties {
		mark := cabin
		for _, kilos := range party {
			if kilos > 120 {
				cabin = mark
				continue parties
			}
			cabin = append(cabin, kilos)
		}
	}
	return cabin
}

func main() {
	fmt.Println(board([][]int{{70, 55, 30}, {80, 140}, {65}}))
}
