// Each greeting should stay valid, but its buffer goes back to the pool on return and the next call writes over it.

package main

import "fmt"

var pool [][]byte

func greet(name string) []byte {
	var buf []byte
	if len(pool) == 0 {
		buf = make([]byte, 0, 32)
	} else {
		buf, pool = pool[len(pool)-1], pool[:len(pool)-1]
	}
	defer func() { pool = append(pool, buf[:0]) }() // want: StaleAppend
	buf = append(buf, "hi "...)                     // want: StaleAppend
	buf = append(buf, name...)                      // want: StaleAppend
	return buf                                      // want: StaleAppend
}

func main() {
	first := greet("ann")
	second := greet("bob") // want: StaleAppend
	fmt.Println(string(first), string(second))
}
