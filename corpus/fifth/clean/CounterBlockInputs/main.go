// The nonce is cut with its capacity, so each counter goes onto a copy.

package main

import "fmt"

type sealer struct {
	nonce []byte
}

func (s *sealer) input(counter byte) []byte {
	return append(s.nonce, counter)
}

func main() {
	seed := []byte{9, 8, 7, 6, 5, 4}
	s := &sealer{seed[:4:4]}
	first := s.input(1)
	second := s.input(2)
	fmt.Println(first, second, seed)
}
