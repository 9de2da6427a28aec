// Every leaf of the code tree should keep its own dots and dashes, but the walk into the right branch rewrites them.

package main

import "fmt"

type code struct {
	letter  string
	flashes []byte
}

func walk(tree []string, at int, flashes []byte, codes []code) []code {
	if 2*at+1 >= len(tree) {
		return append(codes, code{tree[at], flashes}) // want: StaleAppend
	}
	codes = walk(tree, 2*at+1, append(flashes, '.'), codes) // want: StaleAppend
	return walk(tree, 2*at+2, append(flashes, '-'), codes)  // want: StaleAppend
}

func main() {
	tree := []string{"", "e", "t", "i", "a", "n", "m"}
	for _, c := range walk(tree, 0, make([]byte, 0, 8), nil) {
		fmt.Println(c.letter, string(c.flashes))
	}
}
