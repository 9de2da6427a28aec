// Lengths and counts are patched by offset into the current packet, however often it has moved.

package main

import (
	"fmt"
	"slices"
)

func encode(options []string, limit int) []byte {
	packet := make([]byte, 2, 8)
	header := packet[:2]
	header[0] = 1
	var written []string
	for _, option := range options {
		if option == "" || slices.Contains(written, option) {
			continue
		}
		start := len(packet)
		packet = append(packet, 0)
		text := []byte(option)
		for i := range text {
			switch text[i] {
			case ' ':
				continue
			case '%':
				packet = append(packet, '%', '%')
			default:
				packet = append(packet, text[i])
			}
		}
		if len(packet) > limit {
			packet = packet[:start]
			packet[0] += 128
			break
		}
		packet[start] = byte(len(packet) - start - 1)
		packet[1]++
		written = append(written, option)
	}
	return append(packet, 255)
}

func main() {
	options := []string{"a b", "", "5%", "a b", "gateway"}
	fmt.Println(encode(options, 64))
	fmt.Println(encode(options, 10))
}
