// The buffer is made with a length, but every use cuts it back to nothing before appending.

package main

import (
	"fmt"
	"strconv"
)

type hexWriter struct {
	buf []byte
}

func (h *hexWriter) reset() {
	h.buf = h.buf[:0]
}

func (h *hexWriter) format(n int64) string {
	h.reset()
	h.buf = append(h.buf, "0x"...)
	h.buf = strconv.AppendInt(h.buf, n, 16)
	return string(h.buf)
}

func main() {
	hex := &hexWriter{make([]byte, 16)}
	fmt.Println(hex.format(255), hex.format(4096))
}
