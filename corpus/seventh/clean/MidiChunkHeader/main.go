// The made length is a header, which a helper fills in on the grown slice after the events are appended.

package main

import "fmt"

func putHeader(chunk []byte) {
	chunk[0] = 'M'
	chunk[1] = byte(len(chunk) - 2)
}

func track(events [][]byte) []byte {
	chunk := make([]byte, 2)
	for _, e := range events {
		chunk = append(chunk, e...)
	}
	putHeader(chunk)
	return chunk
}

func main() {
	fmt.Println(track([][]byte{{9, 60}, {8, 60}}))
}
