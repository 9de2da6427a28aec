// The buffer goes back to the pool, and the caller gets a clone of its bytes.

package main

import (
	"bytes"
	"fmt"
)

var pool = [][]byte{make([]byte, 0, 32)}

func label(loaf string, pence int) []byte {
	buf := pool[len(pool)-1]
	pool = pool[:len(pool)-1]
	defer func() { pool = append(pool, buf) }()
	buf = fmt.Appendf(buf[:0], "%s:%dp", loaf, pence)
	return bytes.Clone(buf)
}

func main() {
	rye, cob := label("rye", 310), label("cob", 240)
	fmt.Println(string(rye), string(cob))
}
