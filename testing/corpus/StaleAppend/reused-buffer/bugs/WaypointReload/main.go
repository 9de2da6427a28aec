// The old and new waypoints should be compared, but reloading overwrites the slice that the getter returned.

package main

import (
	"fmt"
	"slices"
)

type course struct{ points []int }

func (c *course) current() []int {
	return c.points
}

func (c *course) reload(fresh []int) {
	c.points = append(c.points[:0], fresh...) // want: StaleAppend
}

func main() {
	c := &course{[]int{3, 5, 8}}
	before := c.current()
	c.reload([]int{4, 6, 9}) // want: StaleAppend
	fmt.Println("changed", !slices.Equal(before, c.current()))
}
