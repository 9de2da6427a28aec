// The made length is a header that a helper fills in before the body is appended.

package main

import "fmt"

func putShort(dst []byte, v int) {
	dst[0] = byte(v >> 8)
	dst[1] = byte(v & 255)
}

func message(body []byte) []byte {
	out := make([]byte, 2)
	putShort(out, len(body))
	return append(out, body...)
}

func main() {
	fmt.Println(message([]byte{7, 8, 9}))
}
