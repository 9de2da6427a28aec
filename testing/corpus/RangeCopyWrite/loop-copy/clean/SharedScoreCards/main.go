// The loop's copy shares its slice and map with the element, so writes through them are kept.

package main

import "fmt"

type player struct {
	scores []int
	badges map[string]int
}

func award(players []player) {
	for _, p := range players {
		p.scores[0] += 10
		p.badges["bonus"] = 1
	}
}

func main() {
	players := make([]player, 2)
	for i := range players {
		p := &players[i]
		p.scores = []int{1, 2}
		p.badges = map[string]int{}
	}
	award(players)
	fmt.Println(players[1].scores, players[1].badges)
}
