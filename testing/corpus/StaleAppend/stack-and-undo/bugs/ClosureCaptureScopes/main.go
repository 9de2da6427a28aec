// A function should remember the names in scope where it was defined, but a later block reuses their slots.

package main

import "fmt"

type resolver struct {
	names    []string
	marks    []int
	captured map[string][]string
}

func (r *resolver) open() { r.marks = append(r.marks, len(r.names)) }

func (r *resolver) close() {
	top := len(r.marks) - 1
	r.names = r.names[:r.marks[top]] // want: StaleAppend
	r.marks = r.marks[:top]
}

func (r *resolver) declare(name string) {
	r.names = append(r.names, name) // want: StaleAppend
}

func (r *resolver) function(name string) {
	r.captured[name] = r.names // want: StaleAppend
}

func main() {
	r := &resolver{captured: map[string][]string{}}
	for _, word := range []string{"x", "{", "y", "f", "}", "{", "z", "g", "}"} {
		switch word {
		case "{":
			r.open()
		case "}":
			r.close()
		case "f", "g":
			r.function(word)
		default:
			r.declare(word) // want: StaleAppend
		}
	}
	fmt.Println(r.captured["f"], r.captured["g"])
}
