// Every seat should get its own code, but all codes are encoded into one buffer and show the last seat.

package main

import "fmt"

func encode(dst []byte, row, seat byte) []byte {
	return append(dst, row, '-', seat) // want: StaleAppend
}

func main() {
	buf := make([]byte, 0, 16)
	var codes [][]byte
	for _, seat := range []byte("123") {
		buf = encode(buf[:0], 'F', seat) // want: StaleAppend
		codes = append(codes, buf)       // want: StaleAppend
	}
	for _, c := range codes {
		fmt.Println(string(c))
	}
}
