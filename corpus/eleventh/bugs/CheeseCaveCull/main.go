// Wheels past their age should leave the rack, but the shortened slice is dropped and the rack keeps its length.

package main

import (
	"fmt"
	"slices"
)

type cave struct{ months []int }

func tooOld(age int) bool { return age > 24 }

func (c *cave) cull() int {
	slices.DeleteFunc(c.months, tooOld) // want: DiscardedAppend
	return len(c.months)
}

func main() {
	c := &cave{[]int{6, 30, 12, 36}}
	fmt.Println(c.cull(), "wheels left")
}
