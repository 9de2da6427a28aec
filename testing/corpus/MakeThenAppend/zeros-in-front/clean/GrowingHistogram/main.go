// The zeros from make are counts of nothing, and more are appended whenever a value lies beyond the end.

package main

import "fmt"

func histogram(values []int) []int {
	counts := make([]int, 2)
	for _, v := range values {
		if v >= len(counts) {
			counts = append(counts, make([]int, v+1-len(counts))...)
		}
		counts[v]++
	}
	return counts
}

func main() {
	fmt.Println(histogram([]int{4, 1, 4, 0, 6}))
}
