// The packet should carry the port, but the result of the encoding helper is dropped.

package main

import "fmt"

func putShort(out []byte, v int) []byte {
	return append(out, byte(v>>8), byte(v&255))
}

func main() {
	packet := make([]byte, 0, 8)
	packet = append(packet, 1)
	putShort(packet, 8080) // want: DiscardedAppend
	packet = append(packet, 9)
	fmt.Println(packet)
}
