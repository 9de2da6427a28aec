// The halves should be swapped with a joker after the top half, but the joker replaces the first card of the bottom half.

package main

import "fmt"

func main() {
	deck := []string{"2", "3", "4", "5", "6", "7"}
	mid := len(deck) / 2
	top := append(deck[:mid], "joker") // want: StaleAppend
	var cut []string
	cut = append(cut, deck[mid:]...)
	cut = append(cut, top...)
	fmt.Println(cut)
}
