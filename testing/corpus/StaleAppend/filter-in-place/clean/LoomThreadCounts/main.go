// Only runs of two or more become a pair, so packing in place never writes past what has been read.

package main

import "fmt"

func pack(threads []int) []int {
	out := threads[:0]
	i := 0
	for i < len(threads) {
		colour, j := threads[i], i+1
		for j < len(threads) && threads[j] == colour {
			j++
		}
		if j-i >= 2 {
			out = append(out, i-j)
		}
		out = append(out, colour)
		i = j
	}
	return out
}

func main() {
	threads := []int{5, 5, 8, 2, 2, 2, 2, 6}
	threads = pack(threads)
	fmt.Println(threads)
}
