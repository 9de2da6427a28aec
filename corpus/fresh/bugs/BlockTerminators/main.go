// Each block should be sent with a terminator, but the terminator replaces the first byte of the next block.

package main

import "fmt"

func send(block []byte) {
	fmt.Println(string(append(block, ';'))) // want: StaleAppend
}

func main() {
	data := []byte("abcdefghi")
	for at := 0; at < len(data); at += 3 {
		send(data[at : at+3]) // want: StaleAppend
	}
}
