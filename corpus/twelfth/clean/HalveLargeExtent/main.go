// The write through the pointer comes before the append, which carries it into any new array.

package main

import "fmt"

type extent struct{ start, size int }

func halve(extents []extent, i int) []extent {
	e := &extents[i]
	e.size /= 2
	rest := extent{e.start + e.size, e.size}
	return append(extents, rest)
}

func main() {
	extents := []extent{{size: 64}}
	extents = halve(extents, 0)
	extents = halve(extents, 1)
	for _, e := range extents {
		fmt.Println(e.start, e.size)
	}
}
