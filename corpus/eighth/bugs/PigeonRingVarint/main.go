// The message should hold a tag, a length and the name, but the result of the varint helper is dropped and the length is missing.

package main

import "fmt"

func putVarint(dst []byte, v int) []byte {
	for v >= 128 {
		dst = append(dst, byte(v&127|128))
		v >>= 7
	}
	return append(dst, byte(v))
}

func putName(dst []byte, tag int, name string) []byte {
	dst = putVarint(dst, tag)
	putVarint(dst, len(name)) // want: DiscardedAppend
	return append(dst, name...)
}

func main() {
	fmt.Println(putName(nil, 300, "Ami"))
}
