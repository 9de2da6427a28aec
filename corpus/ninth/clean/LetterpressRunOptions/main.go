// The defaults are built anew for every call, so each run appends to an array of its own.

package main

import "fmt"

type press struct{ damp bool }

func (p *press) defaults() []string {
	options := make([]string, 0, 8)
	options = append(options, "--ink=black")
	if p.damp {
		options = append(options, "--damp")
	}
	return options
}

func (p *press) run(extra []string) []string {
	return append(p.defaults(), extra...)
}

func main() {
	p := &press{damp: true}
	cards := p.run([]string{"--size=a6"})
	posters := p.run([]string{"--size=a2", "--slow"})
	fmt.Println(cards, posters)
}
