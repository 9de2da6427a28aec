// The corrected first throw should show on the card, but the list has outgrown the array that is corrected.

package main

import "fmt"

func main() {
	var inline [3]int
	card := inline[:0]
	for _, pins := range []int{4, 9, 6, 7} {
		card = append(card, pins) // want: StaleAlias
	}
	inline[0] = 5 // want: StaleAlias
	fmt.Println(card)
}
