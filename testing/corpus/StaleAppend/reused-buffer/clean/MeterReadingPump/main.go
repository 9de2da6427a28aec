// The batch is rewound after each send, and the only receiver copies whatever it holds back.

package main

import "fmt"

type uplink interface {
	send(batch []int)
}

type gateway struct {
	online bool
	held   [][]int
	sent   []int
}

func (g *gateway) send(batch []int) {
	if !g.online {
		g.held = append(g.held, append([]int(nil), batch...))
		return
	}
	for _, old := range g.held {
		g.sent = append(g.sent, old...)
	}
	g.held = g.held[:0]
	g.sent = append(g.sent, batch...)
}

func pump(totals []int, link uplink, size int) []int {
	var resets []int
	batch := make([]int, 0, size)
	for i := 1; i < len(totals); i++ {
		delta := totals[i] - totals[i-1]
		if delta < 0 {
			resets = append(resets, i)
			continue
		}
		batch = append(batch, delta)
		if len(batch) == size {
			link.send(batch)
			batch = batch[:0]
		}
	}
	if len(batch) > 0 {
		link.send(batch)
	}
	return resets
}

func main() {
	g := &gateway{}
	resets := pump([]int{0, 4, 9, 1, 7, 14, 22}, g, 2)
	fmt.Println(resets, g.held)
	g.online = true
	resets = pump([]int{22, 31}, g, 2)
	fmt.Println(resets, g.sent)
}
