// A tray should be sent when it holds three oysters, but it is made with three blanks and goes after the first.

package main

import "fmt"

type batcher struct {
	limit int
	tray  []int
}

func newBatcher(limit int) *batcher {
	return &batcher{limit, make([]int, limit)} // want: MakeThenAppend
}

func (b *batcher) add(grams int) {
	b.tray = append(b.tray, grams) // want: MakeThenAppend
	if len(b.tray) >= b.limit {
		fmt.Println("send", b.tray)
		b.tray = nil
	}
}

func main() {
	b := newBatcher(3)
	for _, grams := range []int{82, 91, 77, 88} {
		b.add(grams)
	}
}
