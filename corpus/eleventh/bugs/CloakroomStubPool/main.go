// Each guest should keep their own stub, but the buffer goes back to the pool while the caller still holds it.

package main

import "fmt"

var pool = [][]byte{make([]byte, 0, 32)}

func stub(guest string) []byte {
	buf := pool[len(pool)-1]
	pool = pool[:len(pool)-1]
	defer func() { pool = append(pool, buf[:0]) }()
	buf = append(append(buf, "coat of "...), guest...) // want: StaleAppend
	return buf
}

func main() {
	first := stub("Ida")
	second := stub("Max") // want: StaleAppend
	fmt.Println(string(first), string(second))
}
