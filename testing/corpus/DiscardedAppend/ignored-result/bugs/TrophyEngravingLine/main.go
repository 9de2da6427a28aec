// The plate should carry the winner's name, but the result of the interface's append method is ignored.

package main

import "fmt"

type wording interface{ appendTo(dst []byte) []byte }

type winner struct{ name string }

func (w winner) appendTo(dst []byte) []byte {
	return append(dst, w.name...)
}

func plate(w wording) []byte {
	line := append(make([]byte, 0, 40), "Won by "...)
	w.appendTo(line) // want: DiscardedAppend
	return append(line, '.')
}

func main() {
	fmt.Println(string(plate(winner{"Noor"})))
}
