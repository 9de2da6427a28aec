// Each pallet should keep its own boxes, but the supposed copy is appended to the front of the buffer itself.

package main

import "fmt"

type pallet struct {
	number int
	boxes  []int
}

func load(boxes []int, size int) []pallet {
	var pallets []pallet
	stack := make([]int, 0, size)
	for _, box := range boxes {
		stack = append(stack, box) // want: StaleAppend
		if len(stack) == size {
			pallets = append(pallets, pallet{len(pallets) + 1, append(stack[:0], stack...)}) // want: StaleAppend
			stack = stack[:0]                                                                // want: StaleAppend
		}
	}
	return pallets
}

func main() {
	for _, p := range load([]int{1, 2, 3, 4}, 2) {
		fmt.Println(p.number, p.boxes)
	}
}
