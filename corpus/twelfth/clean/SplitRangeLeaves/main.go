// The recursion appends through a pointer to the caller's slice, so every leaf is seen.

package main

import "fmt"

func leaves(low, high int, out *[]int) {
	if high-low <= 2 {
		*out = append(*out, low)
		return
	}
	middle := (low + high) / 2
	leaves(low, middle, out)
	leaves(middle, high, out)
}

func main() {
	var starts []int
	leaves(0, 9, &starts)
	fmt.Println(starts)
}
