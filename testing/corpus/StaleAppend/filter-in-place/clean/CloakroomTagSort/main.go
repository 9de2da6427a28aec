// The left half is copied aside, so merging into the front of the slice never overtakes the unread right half.

package main

import (
	"fmt"
	"slices"
)

func sortTags(tags []int) {
	if len(tags) < 2 {
		return
	}
	mid := len(tags) / 2
	sortTags(tags[:mid])
	sortTags(tags[mid:])
	left, right := slices.Clone(tags[:mid]), tags[mid:]
	out := tags[:0]
	for len(left) > 0 {
		if len(right) > 0 && right[0] < left[0] {
			out = append(out, right[0])
			right = right[1:]
		} else {
			out = append(out, left[0])
			left = left[1:]
		}
	}
}

func main() {
	tags := []int{41, 7, 88, 23, 5, 60, 19}
	sortTags(tags)
	fmt.Println(tags)
}
