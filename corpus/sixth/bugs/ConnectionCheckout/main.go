// Each checkout should get a different connection, but the busy flag is set on the loop's copy.

package main

import "fmt"

type conn struct {
	id   int
	busy bool
}

type pool struct{ conns []conn }

func (p *pool) dial() { p.conns = append(p.conns, conn{id: len(p.conns)}) }

func (p *pool) checkout() int {
	for _, c := range p.conns {
		if !c.busy {
			c.busy = true // want: RangeCopyWrite
			return c.id
		}
	}
	return -1
}

func (p *pool) checkin(id int) { p.conns[id].busy = false }

func main() {
	p := &pool{}
	p.dial()
	p.dial()
	a := p.checkout()
	b := p.checkout()
	fmt.Println(a, b)
	p.checkin(a)
}
