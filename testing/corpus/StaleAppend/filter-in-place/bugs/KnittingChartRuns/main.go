// The pairs should expand to 7 7 7 1 1, but expanding in place overwrites a count that has not been read yet.

package main

import "fmt"

func repeat(dst []int, stitch, count int) []int {
	for ; count > 0; count-- {
		dst = append(dst, stitch) // want: StaleAppend
	}
	return dst
}

func expand(pairs []int) []int {
	out := pairs[:0]
	i := 0
	for i+1 < len(pairs) {
		out = repeat(out, pairs[i+1], pairs[i]) // want: StaleAppend
		i += 2
	}
	return out
}

func main() {
	fmt.Println(expand([]int{3, 7, 2, 1}))
}
