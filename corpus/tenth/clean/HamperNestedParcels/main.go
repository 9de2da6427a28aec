// The length slot is remembered as an offset, and its view is taken only after the contents are appended.

package main

import "fmt"

type packer struct{ buf []byte }

func (p *packer) open() int {
	p.buf = append(p.buf, 0, 0)
	return len(p.buf)
}

func (p *packer) seal(start int) {
	size := len(p.buf) - start
	slot := p.buf[start-2 : start]
	slot[0], slot[1] = byte(size/256), byte(size%256)
}

func main() {
	p := &packer{}
	outer := p.open()
	for _, item := range []string{"figs", "stilton"} {
		inner := p.open()
		p.buf = append(p.buf, item...)
		p.seal(inner)
	}
	p.seal(outer)
	fmt.Println(p.buf)
}
