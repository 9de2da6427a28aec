// The refrain is a view of what has already been sung, and the appends that repeat it write only beyond the end.

package main

import "fmt"

type song struct{ sung []byte }

func (s *song) sing(words string) {
	s.sung = append(s.sung, words...)
}

func (s *song) again(back, length int) {
	refrain := s.sung[len(s.sung)-back:]
	for length > 0 {
		n := min(length, len(refrain))
		s.sung = append(s.sung, refrain[:n]...)
		length -= n
	}
}

func main() {
	s := &song{}
	s.sing("heave ho ")
	s.again(3, 6)
	s.sing("and ")
	s.again(19, 5)
	fmt.Println(string(s.sung))
}
