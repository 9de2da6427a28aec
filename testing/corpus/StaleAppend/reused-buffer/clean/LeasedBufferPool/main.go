// Two buffers are on lease at once, and each goes back to the pool only after its last use.

package main

import "fmt"

type pool struct {
	free [][]byte
	made int
}

func (p *pool) get() []byte {
	if len(p.free) == 0 {
		p.made++
		return make([]byte, 0, 32)
	}
	b := p.free[len(p.free)-1]
	p.free = p.free[:len(p.free)-1]
	return b
}

func (p *pool) put(b []byte) { p.free = append(p.free, b[:0]) }

func main() {
	p := &pool{}
	for _, city := range []string{"Oslo", "Lima", "Pune"} {
		head := append(p.get(), "to:"...)
		body := append(p.get(), city...)
		fmt.Println(string(head), string(body))
		p.put(head)
		p.put(body)
	}
	fmt.Println(p.made)
}
