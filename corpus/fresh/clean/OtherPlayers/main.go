// The helper deletes in place, but the caller hands it a clone.

package main

import (
	"fmt"
	"slices"
)

func removeAt(names []string, i int) []string {
	return append(names[:i], names[i+1:]...)
}

func main() {
	players := []string{"ann", "bob", "cy"}
	for i := 0; i < len(players); i++ {
		rivals := removeAt(slices.Clone(players), i)
		fmt.Println(players[i], rivals)
	}
}
