// A sold bird should leave the register, but the shortened slice is dropped and a ring numbered zero appears.

package main

import (
	"fmt"
	"slices"
)

func remove(rings []int, ring int) []int {
	if i := slices.Index(rings, ring); i >= 0 {
		return slices.Delete(rings, i, i+1)
	}
	return rings
}

type dovecote struct {
	rings []int
	sold  int
}

func (d *dovecote) sell(ring int) {
	remove(d.rings, ring) // want: DiscardedAppend
	d.sold++
}

func main() {
	d := &dovecote{rings: []int{701, 702, 703}}
	d.sell(702)
	fmt.Println("sold", d.sold, "left", d.rings)
}
