// Open boxes are remembered by offset, and the view for each length is taken after the contents have been appended.

package main

import "fmt"

type packer struct {
	out  []byte
	open []int
}

func (p *packer) begin(tag byte) {
	p.out = append(p.out, tag, 0)
	p.open = append(p.open, len(p.out)-1)
}

func (p *packer) end() {
	top := len(p.open) - 1
	box := p.out[p.open[top]:]
	p.open = p.open[:top]
	box[0] = byte(len(box) - 1)
}

func main() {
	p := &packer{}
	p.begin(1)
	p.begin(2)
	p.out = append(p.out, "fedora"...)
	p.end()
	p.out = append(p.out, "pin"...)
	p.end()
	fmt.Println(p.out)
}
