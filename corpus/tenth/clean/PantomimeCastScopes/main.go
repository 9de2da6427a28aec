// The outer header is saved and restored around a block, whose declarations only ever go beyond its end.

package main

import "fmt"

type stage struct {
	script []string
	pos    int
	cast   []string
}

func (s *stage) block() {
	outer := s.cast
	for s.pos < len(s.script) {
		word := s.script[s.pos]
		s.pos++
		if word == "}" {
			break
		} else if word == "{" {
			s.block()
		} else {
			s.cast = append(s.cast, word)
		}
	}
	fmt.Println(outer, s.cast[len(outer):])
	s.cast = outer
}

func main() {
	s := &stage{script: []string{"dame", "{", "cow", "{", "giant", "}", "}", "{", "fairy", "}", "jack"}}
	s.cast = make([]string, 0, 8)
	s.block()
}
