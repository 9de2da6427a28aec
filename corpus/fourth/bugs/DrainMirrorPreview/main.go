// A preview without one mirror should leave the live list alone, but the delete shifts the caller's elements.

package main

import (
	"fmt"
	"slices"
)

func except(mirrors []string, name string) []string {
	i := slices.Index(mirrors, name)
	if i < 0 {
		return mirrors
	}
	return slices.Delete(mirrors, i, i+1) // want: StaleAppend
}

func main() {
	live := []string{"oslo", "lima", "pune"}
	fmt.Println("preview", except(live, "oslo")) // want: StaleAppend
	fmt.Println("live", live)
}
