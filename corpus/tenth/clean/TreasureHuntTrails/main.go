// Each queued trail extends a copy of the struct whose slice has been clipped, so siblings share nothing they write.

package main

import (
	"fmt"
	"slices"
)

type trail struct {
	stones []int
	at     int
}

func (t trail) hop(by int) trail {
	t.at += by
	t.stones = append(slices.Clip(t.stones), t.at)
	return t
}

func main() {
	queue := []trail{{}}
	for len(queue) > 0 {
		t := queue[0]
		queue = queue[1:]
		if t.at == 5 {
			fmt.Println(t.stones)
		}
		for by := 1; by <= min(2, 5-t.at); by++ {
			queue = append(queue, t.hop(by))
		}
	}
}
