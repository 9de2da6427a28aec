// The sizes should come out sorted, but merging into the left half overwrites sizes that are still waiting in it.

package main

import "fmt"

func merge(dst, left, right []int) []int {
	for len(left) > 0 && len(right) > 0 {
		if left[0] <= right[0] {
			dst = append(dst, left[0]) // want: StaleAppend
			left = left[1:]
		} else {
			dst = append(dst, right[0]) // want: StaleAppend
			right = right[1:]
		}
	}
	return append(append(dst, left...), right...)
}

func sorted(sizes []int) []int {
	if len(sizes) < 2 {
		return sizes
	}
	half := len(sizes) / 2
	return merge(sizes[:0], sorted(sizes[:half]), sorted(sizes[half:])) // want: StaleAppend
}

func main() {
	fmt.Println(sorted([]int{41, 44, 38, 43}))
}
