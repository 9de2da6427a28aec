// The best lap should be 58, but the expected count was given as a length and the zeros win.

package main

import (
	"fmt"
	"slices"
)

type laps struct {
	times []int
}

func newLaps(expected int) *laps {
	return &laps{times: make([]int, expected)} // want: MakeThenAppend
}

func (l *laps) finish(seconds int) {
	l.times = append(l.times, seconds) // want: MakeThenAppend
}

func (l *laps) best() int {
	return slices.Min(l.times)
}

func main() {
	l := newLaps(2)
	l.finish(61)
	l.finish(58)
	fmt.Println(l.best())
}
