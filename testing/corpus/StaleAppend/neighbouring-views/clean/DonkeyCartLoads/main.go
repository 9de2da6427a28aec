// Chunk clips each piece, so adding a driver to one load cannot reach the next.

package main

import (
	"fmt"
	"slices"
)

func main() {
	sacks := []string{"oats", "salt", "coal", "meal", "bran"}
	var carts [][]string
	for _, load := range slices.Collect(slices.Chunk(sacks, 2)) {
		carts = append(carts, append(load, "driver"))
	}
	fmt.Println(carts, sacks)
}
