// The urgent case should join the heap, but the helper grows and sifts only its own copy of the header.

package main

import "fmt"

func push(heap []int, urgency int) {
	heap = append(heap, urgency) // want: DiscardedAppend
	i := len(heap) - 1
	for i > 0 && heap[(i-1)/2] < heap[i] {
		parent := (i - 1) / 2
		heap[parent], heap[i] = heap[i], heap[parent]
		i = parent
	}
}

func main() {
	waiting := []int{5, 3, 4}
	push(waiting, 9) // want: DiscardedAppend
	fmt.Println(len(waiting), "waiting, next", waiting[0])
}
