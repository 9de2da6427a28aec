// The sorted keys of the map were intended, but as many blank codes come first.

package main

import (
	"fmt"
	"slices"
)

func codes(rates map[string]int) []string {
	keys := make([]string, len(rates)) // want: MakeThenAppend
	for code := range rates {
		keys = append(keys, code) // want: MakeThenAppend
	}
	slices.Sort(keys)
	return keys
}

func main() {
	fmt.Printf("%q\n", codes(map[string]int{"nok": 9, "chf": 112}))
}
