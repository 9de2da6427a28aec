// Each dog is taken out of the shared list for the recursive call and put back in its place afterwards.

package main

import (
	"fmt"
	"slices"
)

type harness struct{ free, team []string }

func (h *harness) arrange() {
	if len(h.free) == 0 {
		fmt.Println(h.team)
		return
	}
	for i := 0; i < len(h.free); i++ {
		dog := h.free[i]
		h.free = append(h.free[:i], h.free[i+1:]...)
		h.team = append(h.team, dog)
		h.arrange()
		h.team = h.team[:len(h.team)-1]
		h.free = slices.Insert(h.free, i, dog)
	}
}

func main() {
	h := &harness{free: []string{"Ada", "Bo", "Cy"}}
	h.arrange()
	fmt.Println("free", h.free)
}
