// The label should read 12-47, but both numbers are formatted into the same scratch bytes before they are joined.

package main

import (
	"bytes"
	"fmt"
	"strconv"
)

type printer struct{ digits []byte }

func (p *printer) number(n int64) []byte {
	return strconv.AppendInt(p.digits[:0], n, 10) // want: StaleAppend
}

func (p *printer) span(first, count int64) []byte {
	ends := [][]byte{p.number(first), p.number(first + count - 1)} // want: StaleAppend
	return bytes.Join(ends, []byte("-"))
}

func main() {
	p := &printer{digits: make([]byte, 20)}
	fmt.Println(string(p.span(12, 36)))
}
