// Two sorted halves should be merged, but the output overwrites tickets of the left half that have not been read yet.

package main

import "fmt"

func merge(out, left, right []int) []int {
	for len(left) > 0 && len(right) > 0 {
		if left[0] <= right[0] {
			out = append(out, left[0])
			left = left[1:]
		} else {
			out = append(out, right[0]) // want: StaleAppend
			right = right[1:]
		}
	}
	out = append(out, left...)
	return append(out, right...)
}

func main() {
	tickets := []int{14, 52, 77, 9, 30, 61}
	mid := len(tickets) / 2
	tickets = merge(tickets[:0], tickets[:mid], tickets[mid:]) // want: StaleAppend
	fmt.Println(tickets)
}
