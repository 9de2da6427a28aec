// The parser saves its output's header and restores it on failure, and what the failed attempt added is not looked at again.

package main

import "fmt"

type parser struct {
	src string
	pos int
	out []string
}

func (p *parser) eat(word string) bool {
	end := p.pos + len(word)
	if end > len(p.src) || p.src[p.pos:end] != word {
		return false
	}
	p.pos = end
	p.out = append(p.out, word)
	return true
}

func (p *parser) attempt(rule func() bool) bool {
	pos := p.pos
	out := p.out
	if rule() {
		return true
	}
	p.pos = pos
	p.out = out
	return false
}

func main() {
	p := &parser{src: "abacab", out: make([]string, 0, 8)}
	for p.pos < len(p.src) {
		if !p.attempt(func() bool { return p.eat("a") && p.eat("b") }) {
			p.eat("ac")
		}
	}
	fmt.Println(p.out)
}
