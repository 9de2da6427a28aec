// The filter starts from a view with no capacity, so its first append leaves the caller's array.

package main

import "fmt"

func atLeast(heights []int, limit int) []int {
	out := heights[:0:0]
	for _, h := range heights {
		if h >= limit {
			out = append(out, h)
		}
	}
	return out
}

func main() {
	bed := []int{12, 80, 35, 140}
	fmt.Println(atLeast(bed, 30), atLeast(bed, 100), bed)
}
