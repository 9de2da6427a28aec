// The generic helper returns its input unchanged or appends to a zero-capacity view, which always copies.

package main

import (
	"fmt"
	"slices"
)

func with[E comparable](s []E, e E) []E {
	if slices.Contains(s, e) {
		return s
	}
	return append(append(s[:0:0], s...), e)
}

func main() {
	usual := append(make([]string, 0, 8), "fig", "lemon")
	fmt.Println(with(usual, "mint"), with(usual, "fig"), with(usual, "plum"))
}
