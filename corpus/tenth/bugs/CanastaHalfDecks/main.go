// North should draw a joker and south keep its cards, but the joker replaces the first card of south's half.

package main

import "fmt"

type player struct{ hand []string }

func (p *player) draw(card string) {
	p.hand = append(p.hand, card) // want: StaleAppend
}

func deal(deck []string, a, b *player) {
	half := (len(deck) + 1) / 2
	a.hand = deck[:half]
	b.hand = deck[half:]
}

func main() {
	north, south := &player{}, &player{}
	deal([]string{"4c", "9d", "Qh", "Ks", "7h", "Ad"}, north, south)
	north.draw("joker") // want: StaleAppend
	fmt.Println(north.hand, south.hand)
}
