// The elements are interfaces holding pointers, so the method called in the loop changes the real clocks.

package main

import "fmt"

type winder interface{ wind(turns int) }

type clock struct{ turns []int }

func (c *clock) wind(turns int) { c.turns = append(c.turns, turns) }

func main() {
	north, south := &clock{}, &clock{}
	for _, w := range []winder{north, south, north} {
		w.wind(40)
	}
	fmt.Println(north.turns, south.turns)
}
