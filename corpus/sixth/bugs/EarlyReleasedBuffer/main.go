// Each rendered label should stay intact, but its buffer goes back to the pool while the caller holds it.

package main

import "fmt"

type pool struct{ free [][]byte }

func (p *pool) get() []byte {
	if len(p.free) == 0 {
		return make([]byte, 0, 32)
	}
	b := p.free[len(p.free)-1]
	p.free = p.free[:len(p.free)-1]
	return b[:0]
}

func (p *pool) put(b []byte) { p.free = append(p.free, b) }

func render(p *pool, city string) []byte {
	b := p.get()
	b = append(b, "to:"...) // want: StaleAppend
	b = append(b, city...)  // want: StaleAppend
	p.put(b)                // want: StaleAppend
	return b
}

func main() {
	p := &pool{}
	first := render(p, "Oslo")
	second := render(p, "Lima") // want: StaleAppend
	fmt.Println(string(first), string(second))
}
