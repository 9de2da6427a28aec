// Candidates share one spare slot, but the search returns as soon as it keeps one.

package main

import "fmt"

func weight(items []int) int {
	sum := 0
	for _, w := range items {
		sum += w
	}
	return sum
}

func topUp(parcel, extras []int, limit int) []int {
	for _, extra := range extras {
		candidate := append(parcel, extra)
		if weight(candidate) <= limit {
			return candidate
		}
	}
	return parcel
}

func main() {
	fmt.Println(topUp(append(make([]int, 0, 4), 5, 6), []int{9, 3, 1}, 15))
}
