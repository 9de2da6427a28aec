// Two buffers are out of the pool at once, but each is taken off the free list and returned only after its last use.

package main

import "fmt"

type pool struct{ free [][]byte }

func (p *pool) get() []byte {
	n := len(p.free)
	if n == 0 {
		return make([]byte, 0, 64)
	}
	buf := p.free[n-1]
	p.free = p.free[:n-1]
	return buf
}

func (p *pool) put(buf []byte) {
	p.free = append(p.free, buf[:0])
}

func label(p *pool, contents, year string) {
	front := append(p.get(), contents...)
	lid := append(p.get(), year...)
	fmt.Println(string(front), string(lid))
	p.put(front)
	p.put(lid)
}

func main() {
	p := &pool{}
	label(p, "gherkin", "2019")
	label(p, "walnut", "2021")
}
