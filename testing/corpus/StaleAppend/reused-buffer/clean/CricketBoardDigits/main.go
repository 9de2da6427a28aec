// Two numbers are formatted into the same scratch bytes, but only the length of the first is used afterwards.

package main

import (
	"fmt"
	"strconv"
)

type board struct{ scratch []byte }

func (b *board) digits(n int64) []byte {
	return strconv.AppendInt(b.scratch[:0], n, 10)
}

func (b *board) aligned(dst []byte, runs, highest int64) []byte {
	widest := b.digits(highest)
	text := b.digits(runs)
	for n := len(text); n < len(widest); n++ {
		dst = append(dst, '_')
	}
	return append(dst, text...)
}

func main() {
	b := &board{scratch: make([]byte, 20)}
	first := b.aligned(nil, 7, 143)
	second := b.aligned(nil, 58, 143)
	fmt.Println(string(first), string(second))
}
