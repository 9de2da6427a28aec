// The old check byte is read first, and then deliberately replaced by appending the new one to the body.

package main

import "fmt"

func checksum(body []byte) byte {
	var sum byte
	for i := 0; i < len(body); i++ {
		sum ^= body[i]
	}
	return sum
}

func forward(packet []byte) []byte {
	n := len(packet) - 1
	body, trailer := packet[:n], packet[n:]
	if trailer[0] != checksum(body) {
		return nil
	}
	body[0]--
	return append(body, checksum(body))
}

func main() {
	packet := []byte{3, 40, 17, 3 ^ 40 ^ 17}
	for len(packet) > 0 && packet[0] > 0 {
		packet = forward(packet)
		fmt.Println(packet)
	}
}
