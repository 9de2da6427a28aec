// A finished line is stored and the field is then given a new array, so later words cannot reach it.

package main

import (
	"bytes"
	"fmt"
)

type sheet struct {
	lines [][]byte
	line  []byte
	width int
}

func (s *sheet) flush() {
	s.lines = append(s.lines, bytes.TrimRight(s.line, " "))
	s.line = make([]byte, 0, s.width+1)
}

func (s *sheet) add(word []byte) {
	if len(s.line) > 0 && len(s.line)+len(word) > s.width {
		s.flush()
	}
	s.line = append(append(s.line, word...), ' ')
}

func main() {
	s := &sheet{width: 13}
	for _, word := range bytes.Fields([]byte("we plough the fields and scatter")) {
		s.add(word)
	}
	s.flush()
	fmt.Printf("%q\n", s.lines)
}
