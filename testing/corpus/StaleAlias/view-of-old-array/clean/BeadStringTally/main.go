// Room for the whole record is reserved first, so the view of its count byte survives the appends that follow.

package main

import (
	"fmt"
	"slices"
)

func appendBright(dst, beads []byte) []byte {
	dst = slices.Grow(dst, 1+len(beads))
	dst = append(dst, 0)
	count := dst[len(dst)-1:]
	for i := 0; i < len(beads); i++ {
		if beads[i] >= 50 {
			dst = append(dst, beads[i])
			count[0]++
		}
	}
	return dst
}

func main() {
	out := appendBright(nil, []byte{70, 12, 55, 90})
	out = appendBright(out, []byte{61, 62, 3, 64, 65, 66})
	fmt.Println(out)
}
