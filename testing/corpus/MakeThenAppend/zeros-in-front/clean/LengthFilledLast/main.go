// The made length is room for a header, which is written through the grown slice once the body is known.

package main

import "fmt"

func packet(parts []string) []byte {
	out := make([]byte, 2, 16)
	for _, part := range parts {
		out = append(out, part...)
	}
	out[0] = byte(len(parts))
	out[1] = byte(len(out) - 2)
	return out
}

func main() {
	fmt.Println(packet([]string{"ab", "c"}))
}
