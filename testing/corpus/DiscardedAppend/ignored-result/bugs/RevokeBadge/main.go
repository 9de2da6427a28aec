// The badge should be removed from the door, but the shortened slice is dropped and the list keeps its length.

package main

import (
	"fmt"
	"slices"
)

type door struct{ badges []int }

func (d *door) revoke(badge int) {
	if i := slices.Index(d.badges, badge); i >= 0 {
		_ = slices.Delete(d.badges, i, i+1) // want: DiscardedAppend
	}
}

func main() {
	d := &door{badges: []int{101, 102, 103}}
	d.revoke(102)
	fmt.Println(len(d.badges), "badges")
}
