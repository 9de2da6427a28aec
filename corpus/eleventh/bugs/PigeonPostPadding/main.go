// Each half of the note should be padded to a full strip, but padding the first half overwrites the second.

package main

import (
	"bytes"
	"fmt"
)

func pad(part []byte, width int) []byte {
	if len(part) >= width {
		return part
	}
	return append(part, bytes.Repeat([]byte{'.'}, width-len(part))...) // want: StaleAppend
}

func send(note []byte) {
	half := len(note) / 2
	fmt.Println(string(pad(note[:half], 8))) // want: StaleAppend
	fmt.Println(string(pad(note[half:], 8)))
}

func main() {
	send([]byte("home by dusk"))
}
