// The halves are merged into a scratch slice and copied back before any other call reuses it.

package main

import "fmt"

func rank(weights, scratch []int) {
	if len(weights) < 2 {
		return
	}
	left, right := weights[:len(weights)/2], weights[len(weights)/2:]
	rank(left, scratch)
	rank(right, scratch)
	merged := scratch[:0]
	for len(left) > 0 && len(right) > 0 {
		if left[0] <= right[0] {
			merged, left = append(merged, left[0]), left[1:]
		} else {
			merged, right = append(merged, right[0]), right[1:]
		}
	}
	copy(weights, append(merged, left...))
}

func main() {
	weights := []int{19, 7, 31, 12, 25, 4, 16}
	rank(weights, make([]int, len(weights)))
	fmt.Println(weights)
}
