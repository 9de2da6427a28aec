// The made bytes are room for a header, which is filled through a view taken after the last append.

package main

import "fmt"

const headerSize = 2

func datagram(kind byte, parts []string) []byte {
	packet := make([]byte, headerSize)
	for _, part := range parts {
		packet = append(packet, part...)
	}
	header := packet[:headerSize]
	header[0] = kind
	header[1] = byte(len(packet) - headerSize)
	return packet
}

func main() {
	fmt.Println(datagram(4, []string{"AB", "CDE"}))
}
