// The snapshot should show the gear train before the change, but the insert shifts the gears inside it.

package main

import (
	"fmt"
	"slices"
)

type orrery struct{ teeth []int }

func (o *orrery) snapshot() []int {
	return o.teeth
}

func (o *orrery) fit(gear int) {
	at, _ := slices.BinarySearch(o.teeth, gear)
	o.teeth = slices.Insert(o.teeth, at, gear) // want: StaleAppend
}

func main() {
	o := &orrery{}
	for _, gear := range []int{48, 20, 76, 32, 60} {
		o.fit(gear)
	}
	before := o.snapshot()
	o.fit(12) // want: StaleAppend
	fmt.Println("before", before)
	fmt.Println("after", o.snapshot())
}
