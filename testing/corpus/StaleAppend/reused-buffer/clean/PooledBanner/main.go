// The buffer goes back to the pool on return, but the caller receives a clone made before that.

package main

import (
	"bytes"
	"fmt"
)

var pool [][]byte

func banner(title string) []byte {
	var buf []byte
	if len(pool) == 0 {
		buf = make([]byte, 0, 32)
	} else {
		buf, pool = pool[len(pool)-1], pool[:len(pool)-1]
	}
	defer func() { pool = append(pool, buf[:0]) }()
	buf = append(append(buf, '#'), title...)
	return bytes.Clone(buf)
}

func main() {
	first := banner("news")
	second := banner("jobs")
	fmt.Println(string(first), string(second))
}
