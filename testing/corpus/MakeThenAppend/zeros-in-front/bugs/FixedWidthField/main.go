// The value should fill a field of six bytes from the left, but it is appended after six zeros and cut off.

package main

import "fmt"

func field(value []byte, width int) []byte {
	if len(value) >= width {
		return value[:width]
	}
	out := make([]byte, width)  // want: MakeThenAppend
	out = append(out, value...) // want: MakeThenAppend
	for len(out) < width {
		out = append(out, ' ')
	}
	return out[:width]
}

func main() {
	fmt.Println(field([]byte{65, 66}, 6))
}
