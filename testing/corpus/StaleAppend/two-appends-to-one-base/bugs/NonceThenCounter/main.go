// Each block should be sealed with its own counter, but the two inputs share the nonce's spare byte.

package main

import "fmt"

type sealer struct {
	nonce []byte
}

func (s *sealer) input(counter byte) []byte {
	return append(s.nonce, counter) // want: StaleAppend
}

func main() {
	seed := []byte{9, 8, 7, 6, 5, 4}
	s := &sealer{seed[:4]}
	first := s.input(1)
	second := s.input(2) // want: StaleAppend
	fmt.Println(first, second)
}
