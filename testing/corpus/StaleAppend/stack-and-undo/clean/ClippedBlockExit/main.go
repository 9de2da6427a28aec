// Captured environments share the name stack, and leaving a block clips it so that the next name reallocates.

package main

import "fmt"

type env struct {
	names    []string
	marks    []int
	captures [][]string
}

func (e *env) enter() { e.marks = append(e.marks, len(e.names)) }

func (e *env) leave() {
	n := e.marks[len(e.marks)-1]
	e.marks = e.marks[:len(e.marks)-1]
	e.names = e.names[:n:n]
}

func (e *env) bind(name string) { e.names = append(e.names, name) }

func (e *env) capture() { e.captures = append(e.captures, e.names) }

func main() {
	e := &env{names: make([]string, 0, 8)}
	e.bind("self")
	for _, local := range []string{"i", "j", "k"} {
		e.enter()
		e.bind(local)
		e.capture()
		e.leave()
	}
	fmt.Println(e.captures)
}
