// There are 7 ways to take four matches, but the deeper search refills the move list that its caller is still walking.

package main

import "fmt"

type game struct{ moves []int }

func (g *game) successors(pile int) []int {
	g.moves = g.moves[:0]
	for take := 1; take <= min(3, pile); take++ {
		g.moves = append(g.moves, pile-take) // want: StaleAppend
	}
	return g.moves
}

func (g *game) count(pile int) int {
	if pile == 0 {
		return 1
	}
	total := 0
	for _, left := range g.successors(pile) { // want: StaleAppend
		total += g.count(left) // want: StaleAppend
	}
	return total
}

func main() {
	g := &game{moves: make([]int, 0, 3)}
	fmt.Println(g.count(4))
}
