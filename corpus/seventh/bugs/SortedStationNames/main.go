// The names should be listed in order, but one blank per station sorts in front of them.

package main

import (
	"fmt"
	"slices"
)

func names(platforms map[string]int) []string {
	keys := make([]string, len(platforms)) // want: MakeThenAppend
	for name := range platforms {
		keys = append(keys, name) // want: MakeThenAppend
	}
	slices.Sort(keys)
	return keys
}

func main() {
	listed := names(map[string]int{"york": 11, "bath": 2})
	fmt.Println(len(listed), listed)
}
