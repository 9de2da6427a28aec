// The preamble is filled in before the append that may move the buffer, and is only read afterwards.

package main

import "fmt"

func chunk(data []byte) []byte {
	buf := make([]byte, 0, 4)
	buf = append(buf, 1, 0)
	preamble := buf[:2]
	preamble[1] = byte(len(data))
	buf = append(buf, data...)
	fmt.Println("preamble", preamble)
	return buf
}

func main() {
	fmt.Println(chunk([]byte{5, 6, 7, 8, 9}))
}
