// The made length reserves a header, which a helper fills in once the readings have been appended.

package main

import "fmt"

const headerSize = 2

func stamp(packet []byte) {
	sum := 0
	for _, b := range packet[headerSize:] {
		sum += int(b)
	}
	packet[0] = byte(len(packet) - headerSize)
	packet[1] = byte(sum % 251)
}

func encode(readings []int) []byte {
	packet := make([]byte, headerSize)
	for _, r := range readings {
		packet = append(packet, byte(r/256), byte(r%256))
	}
	stamp(packet)
	return packet
}

func main() {
	fmt.Println(encode([]int{1013, 998}))
}
