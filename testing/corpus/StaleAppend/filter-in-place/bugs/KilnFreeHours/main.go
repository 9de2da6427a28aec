// Booking the middle of a free interval should leave two pieces, but the second piece overwrites the next interval before it is read.

package main

import "fmt"

type span struct{ from, to int }

type kiln struct{ free []span }

func (k *kiln) book(from, to int) {
	left := k.free[:0]
	for _, s := range k.free {
		if s.from < from {
			left = append(left, span{s.from, min(s.to, from)}) // want: StaleAppend
		}
		if s.to > to {
			left = append(left, span{max(s.from, to), s.to}) // want: StaleAppend
		}
	}
	k.free = left
}

func main() {
	k := &kiln{[]span{{6, 12}, {14, 18}, {20, 23}}}
	k.book(8, 10)
	fmt.Println(k.free)
}
