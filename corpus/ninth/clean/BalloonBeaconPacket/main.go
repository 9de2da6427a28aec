// The made length is room for a header, which is filled in through the final slice after the body is appended.

package main

import "fmt"

const headerSize = 2

type packet struct{ buf []byte }

func newPacket() *packet {
	return &packet{make([]byte, headerSize)}
}

func (p *packet) add(reading byte) {
	p.buf = append(p.buf, reading)
}

func (p *packet) seal(kind byte) []byte {
	header := p.buf[:headerSize]
	header[0] = kind
	header[1] = byte(len(p.buf) - headerSize)
	return p.buf
}

func main() {
	p := newPacket()
	p.add(31)
	p.add(47)
	p.add(58)
	fmt.Println(p.seal(9))
}
