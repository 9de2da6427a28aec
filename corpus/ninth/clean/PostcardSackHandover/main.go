// Taking the batch hands over its array, and the sack starts again on a new one.

package main

import "fmt"

type sack struct{ cards []string }

func (s *sack) add(card string) bool {
	s.cards = append(s.cards, card)
	return len(s.cards) == 2
}

func (s *sack) take() []string {
	full := s.cards
	s.cards = make([]string, 0, cap(full))
	return full
}

func main() {
	s := &sack{}
	var sent [][]string
	for _, card := range []string{"pier", "abbey", "moor", "quay", "fell"} {
		if s.add(card) {
			sent = append(sent, s.take())
		}
	}
	fmt.Println(sent, s.cards)
}
