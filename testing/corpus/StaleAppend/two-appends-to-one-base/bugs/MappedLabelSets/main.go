// Mapping the statuses should give one label set for each, but all the sets end in the last status.

package main

import (
	"fmt"
	"slices"
)

func mapAll[T, R any](in []T, f func(T) R) []R {
	var out []R
	for _, v := range in {
		out = append(out, f(v))
	}
	return out
}

func labelSets(common, statuses []string) [][]string {
	return mapAll(statuses, func(s string) []string { return append(common, s) }) // want: StaleAppend
}

func main() {
	common := slices.Grow([]string{"api", "get"}, 1)
	for _, labels := range labelSets(common, []string{"200", "404", "500"}) { // want: StaleAppend
		fmt.Println(labels)
	}
}
