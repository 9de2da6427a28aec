// The top two pancakes should change places, but the first push overwrites the lifted pair and one appears twice.

package main

import "fmt"

type plate struct{ stack []string }

func (p *plate) lift(n int) []string {
	at := len(p.stack) - n
	top := p.stack[at:]
	p.stack = p.stack[:at]
	return top
}

func (p *plate) put(cake string) {
	p.stack = append(p.stack, cake) // want: StaleAppend
}

func main() {
	p := &plate{[]string{"plain", "lemon", "berry"}}
	pair := p.lift(2)
	p.put(pair[1]) // want: StaleAppend
	p.put(pair[0])
	fmt.Println(p.stack)
}
