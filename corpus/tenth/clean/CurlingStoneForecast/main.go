// The loop's copy is slid forward on purpose, to see where each stone would stop without moving it.

package main

import "fmt"

type stone struct{ at, speed int }

func (s *stone) slide() {
	s.at += s.speed
	s.speed /= 2
}

func furthest(stones []stone) int {
	best := 0
	for _, s := range stones {
		for s.speed > 0 {
			s.slide()
		}
		best = max(best, s.at)
	}
	return best
}

func main() {
	stones := make([]stone, 2)
	stones[0].speed = 9
	stones[1].speed = 12
	fmt.Println(furthest(stones), stones[1].at)
}
