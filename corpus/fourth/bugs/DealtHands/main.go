// Drawing should add a card to the first hand only, but it replaces the first card of the second hand.

package main

import "fmt"

type player struct{ hand []int }

func (p *player) draw(card int) {
	p.hand = append(p.hand, card) // want: StaleAppend
}

func main() {
	deck := []int{2, 9, 5, 7, 13}
	north := &player{deck[0:2]}
	south := &player{deck[2:4]}
	north.draw(deck[4]) // want: StaleAppend
	fmt.Println(north.hand, south.hand)
}
