// A heavy crate should be split in two, but its own weight is lowered in the array that the append left behind.

package main

import "fmt"

type crate struct{ weight int }

func split(crates []crate, limit int) []crate {
	for i := 0; i < len(crates); i++ {
		c := &crates[i]
		if c.weight > limit {
			rest := crate{c.weight - limit}
			crates = append(crates, rest) // want: StaleAlias
			c.weight = limit              // want: StaleAlias
		}
	}
	return crates
}

func main() {
	for _, c := range split([]crate{{70}}, 50) {
		fmt.Println(c.weight)
	}
}
