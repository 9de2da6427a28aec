// The label should be the quoted text alone, but the size hint became a length and zero bytes come first.

package main

import "fmt"

type label struct{ out []byte }

func newLabel(sizeHint int) *label {
	return &label{out: make([]byte, sizeHint)} // want: MakeThenAppend
}

func (l *label) quoted(text []byte) {
	l.out = append(l.out, '"') // want: MakeThenAppend
	for _, c := range text {
		if c == '"' {
			l.out = append(l.out, '"')
		}
		l.out = append(l.out, c)
	}
	l.out = append(l.out, '"')
}

func main() {
	text := []byte("plum")
	l := newLabel(len(text) + 2)
	l.quoted(text) // want: MakeThenAppend
	fmt.Printf("%q\n", l.out)
}
