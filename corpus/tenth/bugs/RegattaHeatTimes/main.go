// Both heats should be merged in full, but the rest of the second is appended to the first instead of to the result.

package main

import "fmt"

func combine(first, second []int) []int {
	all := make([]int, 0, len(first)+len(second))
	i, j := 0, 0
	for i < len(first) && j < len(second) {
		if first[i] <= second[j] {
			all = append(all, first[i])
			i++
		} else {
			all = append(all, second[j])
			j++
		}
	}
	all = append(all, first[i:]...)
	first = append(first, second[j:]...) // want: DiscardedAppend
	return all
}

func main() {
	fmt.Println(combine([]int{61, 64}, []int{62, 67, 70}))
}
