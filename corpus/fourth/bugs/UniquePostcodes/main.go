// Repeated postcodes should be dropped, but the shortened slice is ignored and zeros trail the list.

package main

import (
	"fmt"
	"slices"
)

func main() {
	codes := []int{410, 205, 410, 330, 205}
	slices.Sort(codes)
	_ = slices.Compact(codes) // want: DiscardedAppend
	fmt.Println(len(codes), codes)
}
