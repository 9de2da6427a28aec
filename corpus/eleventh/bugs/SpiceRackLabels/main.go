// The keys of the map should be listed, but as many blank labels come before them.

package main

import (
	"fmt"
	"slices"
)

func keys[K comparable, V any](m map[K]V) []K {
	out := make([]K, len(m)) // want: MakeThenAppend
	for k := range m {
		out = append(out, k) // want: MakeThenAppend
	}
	return out
}

func main() {
	labels := keys(map[string]int{"mace": 20, "sumac": 45})
	slices.Sort(labels)
	fmt.Printf("%q\n", labels)
}
