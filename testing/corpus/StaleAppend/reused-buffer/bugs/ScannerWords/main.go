// All scanned words should be kept, but each is a view of the scanner's buffer and they all read as the last one.

package main

import "fmt"

type wordScanner struct {
	input []byte
	pos   int
	buf   []byte
}

func (s *wordScanner) scan() bool {
	s.buf = s.buf[:0]
	for s.pos < len(s.input) && s.input[s.pos] != ' ' {
		s.buf = append(s.buf, s.input[s.pos]) // want: StaleAppend
		s.pos++
	}
	s.pos++
	return len(s.buf) > 0
}

func (s *wordScanner) word() []byte {
	return s.buf
}

func main() {
	scanner := &wordScanner{input: []byte("red tan sky"), buf: make([]byte, 0, 16)}
	var words [][]byte
	for scanner.scan() { // want: StaleAppend
		words = append(words, scanner.word()) // want: StaleAppend
	}
	for _, w := range words {
		fmt.Println(string(w))
	}
}
