// Counting the species should leave the night's catch intact, but Compact rewrites it in place.

package main

import (
	"fmt"
	"slices"
)

type night struct{ caught []string }

func (n night) species() int {
	return len(slices.Compact(n.caught)) // want: StaleAppend
}

func main() {
	n := night{[]string{"ermine", "ermine", "hawk", "hawk", "tiger"}}
	fmt.Println(n.species(), "species") // want: StaleAppend
	for _, moth := range n.caught {
		fmt.Println("released", moth)
	}
}
