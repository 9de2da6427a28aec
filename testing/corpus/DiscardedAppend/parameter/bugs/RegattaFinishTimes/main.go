// The merged list should hold every time from both heats, but the tail of the second heat is appended to the first heat instead.

package main

import "fmt"

func merge(a, b []int) []int {
	all := make([]int, 0, len(a)+len(b))
	i, j := 0, 0
	for i < len(a) && j < len(b) {
		if a[i] <= b[j] {
			all = append(all, a[i])
			i++
		} else {
			all = append(all, b[j])
			j++
		}
	}
	all = append(all, a[i:]...)
	a = append(a, b[j:]...) // want: DiscardedAppend
	return all
}

func main() {
	fmt.Println(merge([]int{61, 64}, []int{62, 67, 70}))
}
