// Chunks from the slices package are clipped, so adding a caller to one leaves the next alone.

package main

import (
	"fmt"
	"slices"
)

func withCaller(set []string) []string {
	return append(set, "caller")
}

func arrange(dancers []string, size int) [][]string {
	var sets [][]string
	for set := range slices.Chunk(dancers, size) {
		sets = append(sets, withCaller(set))
	}
	return sets
}

func main() {
	dancers := []string{"ailsa", "blair", "cora", "drew", "effie"}
	fmt.Println(arrange(dancers, 2), dancers)
}
