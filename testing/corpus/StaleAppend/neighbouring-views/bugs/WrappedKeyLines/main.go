// Each block of the text should be written with a line break, but the break replaces the first byte of the next block.

package main

import "fmt"

func writeWrapped(text []byte, width int) {
	for len(text) > 0 {
		n := min(width, len(text))
		line := append(text[:n], '\n') // want: StaleAppend
		fmt.Printf("%q\n", string(line))
		text = text[n:]
	}
}

func main() {
	writeWrapped([]byte("abcdefghij"), 4)
}
