// The pushed value should reach the caller's heap, but the grown slice is never written back through the pointer.

package main

import "fmt"

func push(heap *[]int, v int) {
	h := *heap
	if len(h) > 0 && v < h[0] {
		h[0], v = v, h[0]
	}
	h = append(h, v) // want: DiscardedAppend
}

func main() {
	heap := []int{5}
	push(&heap, 2)
	fmt.Println(heap)
}
