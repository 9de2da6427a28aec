// The reduction should push a bracket and then the popped stitches, but the bracket overwrites the first of them.

package main

import "fmt"

type parser struct{ stack []string }

func (p *parser) push(symbol string) {
	p.stack = append(p.stack, symbol) // want: StaleAppend
}

func (p *parser) pop(n int) []string {
	cut := len(p.stack) - n
	top := p.stack[cut:]
	p.stack = p.stack[:cut]
	return top
}

func (p *parser) group(n int) {
	stitches := p.pop(n)
	p.push("(") // want: StaleAppend
	text := ""
	for _, s := range stitches {
		text += s
	}
	p.push(text)
	p.push(")")
}

func main() {
	p := &parser{[]string{"yo", "k2", "p1"}}
	p.group(2)
	fmt.Println(p.stack)
}
