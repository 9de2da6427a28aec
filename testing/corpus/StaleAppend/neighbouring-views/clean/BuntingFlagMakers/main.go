// Each maker appends to the empty tail of the line, and its result is then appended in that same place.

package main

import "fmt"

type maker interface{ appendTo(dst []byte) []byte }

type flag struct{ colour string }

func (f flag) appendTo(dst []byte) []byte {
	return append(append(dst, f.colour...), '>')
}

func main() {
	line := make([]byte, 0, 8)
	for _, m := range []maker{flag{"red"}, flag{"tan"}, flag{"green"}} {
		piece := m.appendTo(line[len(line):])
		line = append(line, piece...)
	}
	fmt.Println(string(line))
}
