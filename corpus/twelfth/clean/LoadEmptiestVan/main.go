// The local is a pointer to the element, so the append to its field is kept although the local is not read again.

package main

import "fmt"

type van struct{ crates []int }

func load(vans []van, crate int) {
	best := &vans[0]
	for i := 1; i < len(vans); i++ {
		if len(vans[i].crates) < len(best.crates) {
			best = &vans[i]
		}
	}
	best.crates = append(best.crates, crate)
}

func main() {
	vans := make([]van, 2)
	for _, crate := range []int{7, 8, 9} {
		load(vans, crate)
	}
	fmt.Println(vans[0].crates, vans[1].crates)
}
