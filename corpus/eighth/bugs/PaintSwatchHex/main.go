// Three colour bytes should be decoded, but they follow the three zeros that make put there.

package main

import "fmt"

func nibble(c byte) byte {
	if c >= 'a' {
		return c - 'a' + 10
	}
	return c - '0'
}

func decodeInto(dst []byte, hex string) []byte {
	for i := 0; i+1 < len(hex); i += 2 {
		dst = append(dst, nibble(hex[i])<<4|nibble(hex[i+1]))
	}
	return dst
}

func main() {
	swatch := "7fb03c"
	rgb := make([]byte, len(swatch)/2) // want: MakeThenAppend
	rgb = decodeInto(rgb, swatch)      // want: MakeThenAppend
	fmt.Println(rgb)
}
