// The struct copy gets its own clone of the nested slice before either show is extended.

package main

import (
	"fmt"
	"slices"
)

type cast struct{ puppets []string }

type show struct{ cast cast }

func (s *show) fork() *show {
	c := *s
	c.cast.puppets = slices.Clone(c.cast.puppets)
	return &c
}

func main() {
	evening := &show{cast{append(make([]string, 0, 8), "Punch", "Judy")}}
	matinee := evening.fork()
	evening.cast.puppets = append(evening.cast.puppets, "Ghost")
	matinee.cast.puppets = append(matinee.cast.puppets, "Clown")
	fmt.Println(*evening, *matinee)
}
