// The made length is a header, which is filled in through the grown slice once the body is known.

package main

import "fmt"

const headerLen = 2

func seal(header []byte, size int) {
	header[0] = 'W'
	header[1] = byte(size)
}

func packet(waves []int) []byte {
	p := make([]byte, headerLen)
	for _, w := range waves {
		p = append(p, byte(w))
	}
	seal(p[:headerLen], len(p)-headerLen)
	return p
}

func main() {
	fmt.Println(packet([]int{12, 30, 18}))
}
