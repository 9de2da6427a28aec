// The called numbers should be listed once each, but the shortened slice is dropped and zeros trail the list.

package main

import (
	"fmt"
	"slices"
)

type card struct{ called []int }

func (c *card) tidy() {
	slices.Sort(c.called)
	_ = slices.Compact(c.called) // want: DiscardedAppend
}

func main() {
	c := &card{called: []int{22, 7, 88, 7, 22}}
	c.tidy()
	fmt.Println(c.called)
}
