// A pawn on the landing square should be sent home, but the helper is given the loop's copy.

package main

import "fmt"

type pawn struct{ square int }

func sendHome(p *pawn) {
	p.square = 0 // want: RangeCopyWrite
}

func land(rivals []pawn, from, roll int) int {
	to := (from + roll) % 52
	for _, p := range rivals {
		if p.square == to {
			sendHome(&p) // want: RangeCopyWrite
		}
	}
	return to
}

func main() {
	rivals := make([]pawn, 2)
	rivals[1].square = 3
	to := land(rivals, 50, 5)
	fmt.Println(to, rivals[1].square)
}
