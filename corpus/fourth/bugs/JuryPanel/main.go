// The panel should list only its jurors, but the constructor's size is a length and blank names come first.

package main

import "fmt"

type panel struct{ jurors []string }

func newPanel(expected int) *panel {
	return &panel{make([]string, expected)} // want: MakeThenAppend
}

func (p *panel) seat(name string) {
	p.jurors = append(p.jurors, name) // want: MakeThenAppend
}

func main() {
	p := newPanel(2)
	p.seat("ola") // want: MakeThenAppend
	p.seat("raj")
	fmt.Println(len(p.jurors), p.jurors)
}
