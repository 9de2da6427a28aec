// The enclosing scope is updated through its pointer before the push can move the scopes.

package main

import "fmt"

type scope struct{ nested int }

type parser struct{ scopes []scope }

func (p *parser) open() { p.scopes = append(p.scopes, scope{}) }

func (p *parser) block() {
	outer := &p.scopes[len(p.scopes)-1]
	outer.nested++
	p.open()
}

func main() {
	p := &parser{[]scope{{}}}
	p.block()
	p.block()
	fmt.Println(len(p.scopes), p.scopes[0].nested, p.scopes[1].nested)
}
