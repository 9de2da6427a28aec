// The first level should be reset after a product is added, but the reset goes through a header taken before the move.

package main

import "fmt"

var levels = []int{5, 8}

func addProduct(level int) {
	levels = append(levels, level) // want: StaleAlias
}

func replaceFirst(level int) {
	known := levels
	addProduct(level) // want: StaleAlias
	known[0] = 0      // want: StaleAlias
}

func main() {
	replaceFirst(12)
	fmt.Println(levels)
}
