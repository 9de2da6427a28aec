// Each particle should move by its speed, but the nested position belongs to the loop's copy.

package main

import "fmt"

type point struct {
	x, y int
}

type particle struct {
	position point
	speed    int
}

type world struct {
	particles []particle
}

func (w *world) step() {
	for _, p := range w.particles {
		p.position.x += p.speed // want: RangeCopyWrite
	}
}

func main() {
	w := &world{make([]particle, 2)}
	w.particles[1].speed = 4
	w.step()
	fmt.Println(w.particles[1].position.x)
}
