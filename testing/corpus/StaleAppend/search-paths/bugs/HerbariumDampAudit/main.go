// The finding should give the path of the damp folder, but the next folder's name replaces its last part.

package main

import "fmt"

type place struct {
	name   string
	damp   bool
	inside []*place
}

type finding struct{ path []string }

type audit struct{ findings []finding }

func (a *audit) visit(p *place, path []string) {
	path = append(path, p.name) // want: StaleAppend
	if p.damp {
		a.findings = append(a.findings, finding{path}) // want: StaleAppend
	}
	for _, child := range p.inside {
		a.visit(child, path) // want: StaleAppend
	}
}

func at(name string, damp bool, inside ...*place) *place {
	return &place{name, damp, inside}
}

func main() {
	shelf := at("shelf", false, at("ferns", true), at("sedges", false))
	a := &audit{}
	a.visit(at("annex", false, at("cabinet", false, shelf)), nil)
	fmt.Println(a.findings)
}
