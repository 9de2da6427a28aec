// The helper deletes in place, but the caller hands it a clone.

package main

import (
	"fmt"
	"slices"
)

func drop(names []string, i int) []string {
	return slices.Delete(names, i, i+1)
}

func main() {
	squad := []string{"ada", "ben", "cal"}
	starters := drop(slices.Clone(squad), 0)
	fmt.Println(starters, squad)
}
