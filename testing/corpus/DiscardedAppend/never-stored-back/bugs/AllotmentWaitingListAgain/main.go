// The caller's list should grow, but the helper repoints its own pointer instead of writing through it.

package main

import (
	"fmt"
	"slices"
)

func join(list *[]string, name string) {
	if slices.Contains(*list, name) {
		return
	}
	longer := append(*list, name) // want: DiscardedAppend
	list = &longer                // want: DiscardedAppend
}

func main() {
	waiting := []string{"Okafor"}
	join(&waiting, "Lindqvist")
	fmt.Println(waiting)
}
