// The append goes to a local, which is sifted and then stored back through the pointer.

package main

import "fmt"

func push(heap *[]int, due int) {
	h := append(*heap, due)
	i := len(h) - 1
	for i > 0 && h[(i-1)/2] > h[i] {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
		i = (i - 1) / 2
	}
	*heap = h
}

func main() {
	var waiting []int
	for _, due := range []int{14, 9, 11, 8, 16, 7} {
		push(&waiting, due)
	}
	fmt.Println(waiting)
}
