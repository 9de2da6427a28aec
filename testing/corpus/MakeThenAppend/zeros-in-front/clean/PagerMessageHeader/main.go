// The made length reserves the header, which a helper fills in once the text has been appended.

package main

import "fmt"

const headerSize = 3

func seal(frame []byte, channel byte) {
	n := len(frame) - headerSize
	frame[0] = channel
	frame[1] = byte(n >> 8)
	frame[2] = byte(n)
}

func encode(channel byte, words []string) []byte {
	frame := make([]byte, headerSize)
	for _, w := range words {
		frame = append(frame, w...)
	}
	seal(frame, channel)
	return frame
}

func main() {
	fmt.Println(encode(9, []string{"ward", "6"}))
}
