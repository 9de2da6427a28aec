// The scanner's scratch buffer is reused for every word, and only strings made from it are kept.

package main

import "fmt"

type scanner struct {
	scratch []byte
	ids     map[string]int
	words   []string
}

func (s *scanner) text() []byte { return s.scratch }

func (s *scanner) emit() {
	word := s.text()
	if len(word) == 0 {
		return
	}
	if _, ok := s.ids[string(word)]; !ok {
		s.ids[string(word)] = len(s.words)
		s.words = append(s.words, string(word))
	}
	s.scratch = s.scratch[:0]
}

func (s *scanner) feed(c byte) {
	if c == ' ' {
		s.emit()
	} else {
		s.scratch = append(s.scratch, c)
	}
}

func main() {
	s := &scanner{ids: map[string]int{}}
	src := "to be or not to be"
	for i := 0; i < len(src); i++ {
		s.feed(src[i])
	}
	s.emit()
	fmt.Println(s.words, s.ids["not"])
}
