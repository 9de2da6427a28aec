// The selector should have one term per label, but it starts with as many empty terms.

package main

import (
	"fmt"
	"slices"
)

func terms(labels map[string]string) []string {
	out := make([]string, len(labels)) // want: MakeThenAppend
	for key, value := range labels {
		out = append(out, key+"="+value) // want: MakeThenAppend
	}
	slices.Sort(out)
	return out
}

func main() {
	labels := map[string]string{"milk": "ewe", "rind": "washed"}
	fmt.Printf("%q\n", terms(labels))
}
