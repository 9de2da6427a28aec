// The pool should hand out ports from 8000, but its free list starts with as many zeros as ports.

package main

import "fmt"

type portPool struct{ free []int }

func newPortPool(first, count int) *portPool {
	p := &portPool{}
	p.free = make([]int, count) // want: MakeThenAppend
	for i := 0; i < count; i++ {
		p.release(first + i) // want: MakeThenAppend
	}
	return p
}

func (p *portPool) release(port int) {
	p.free = append(p.free, port) // want: MakeThenAppend
}

func (p *portPool) acquire() int {
	port := p.free[0]
	p.free = p.free[1:]
	return port
}

func main() {
	p := newPortPool(8000, 3)
	for i := 0; i < 2; i++ {
		fmt.Println(p.acquire())
	}
}
