// Each packet should be sent with a parity byte, but that byte overwrites the start of the next packet.

package main

import "fmt"

func send(packet []byte) {
	var parity byte
	for _, b := range packet {
		parity ^= b
	}
	fmt.Println(append(packet, parity)) // want: StaleAppend
}

func main() {
	message := []byte{1, 2, 4, 8, 16, 32}
	for len(message) > 0 {
		n := min(2, len(message))
		send(message[:n]) // want: StaleAppend
		message = message[n:]
	}
}
