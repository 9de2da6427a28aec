// The lowest yield should be that of a real tap, but the constructor's length leaves zeros in front.

package main

import (
	"fmt"
	"slices"
)

type grove struct{ litres []int }

func newGrove(taps int) *grove {
	return &grove{litres: make([]int, taps)} // want: MakeThenAppend
}

func (g *grove) collect(yield int) {
	g.litres = append(g.litres, yield) // want: MakeThenAppend
}

func main() {
	yields := []int{12, 9, 15}
	g := newGrove(len(yields))
	for _, y := range yields {
		g.collect(y)
	}
	fmt.Println("lowest", slices.Min(g.litres))
}
