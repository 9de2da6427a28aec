// Each match should record how many players are below it, but building its halves moves the array before the count is written.

package main

import "fmt"

type match struct{ players int }

type bracket struct{ matches []match }

func (b *bracket) add() *match {
	b.matches = append(b.matches, match{}) // want: StaleAlias
	return &b.matches[len(b.matches)-1]
}

func (b *bracket) build(lo, hi int) int {
	if hi-lo == 1 {
		return 1
	}
	m := b.add()
	mid := (lo + hi) / 2
	below := b.build(lo, mid) + b.build(mid, hi) // want: StaleAlias
	m.players = below                            // want: StaleAlias
	return below
}

func main() {
	b := &bracket{}
	b.build(0, 8)
	fmt.Println("players in the final's bracket", b.matches[0].players)
}
