// The header should count the answers, but once the packet outgrows its buffer the counts go to the old array.

package main

import (
	"fmt"
	"slices"
)

func encode(names []string, limit int) []byte {
	packet := make([]byte, 4, 16)
	header := packet[:4]
	header[0] = 42
	var written []string
	for _, name := range names {
		if name == "" {
			continue
		}
		if len(packet)+len(name)+1 > limit {
			header[1] = 1 // want: StaleAlias
			break
		}
		at := slices.Index(written, name)
		if at >= 0 {
			packet = append(packet, 192, byte(at)) // want: StaleAlias
		} else {
			packet = append(packet, byte(len(name))) // want: StaleAlias
			packet = append(packet, name...)         // want: StaleAlias
			written = append(written, name)
		}
		header[3]++ // want: StaleAlias
	}
	return packet
}

func main() {
	small := encode([]string{"ns1", "ns2"}, 64)
	fmt.Println(len(small), small[:4])
	large := encode([]string{"ns1", "", "mail", "ns1", "gateway", "relay"}, 64)
	fmt.Println(len(large), large[:4])
}
