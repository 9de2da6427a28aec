// The function is bound to a clipped slice, so every call of it allocates.

package main

import (
	"fmt"
	"slices"
)

func labelSets(common, statuses []string) [][]string {
	clipped := slices.Clip(common)
	extend := func(s string) []string { return append(clipped, s) }
	var sets [][]string
	for _, s := range statuses {
		sets = append(sets, extend(s))
	}
	return sets
}

func main() {
	common := append(make([]string, 0, 8), "api", "get")
	for _, labels := range labelSets(common, []string{"200", "404"}) {
		fmt.Println(labels)
	}
}
