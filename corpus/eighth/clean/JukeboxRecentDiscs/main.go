// The disc that is moved or evicted is read out before the list closes up over it.

package main

import (
	"fmt"
	"slices"
)

type shelf struct {
	discs []string
	limit int
}

func (s *shelf) play(disc string) string {
	if i := slices.Index(s.discs, disc); i >= 0 {
		s.discs = append(append(s.discs[:i], s.discs[i+1:]...), disc)
		return "hit"
	}
	evicted := "none"
	if len(s.discs) == s.limit {
		evicted = s.discs[0]
		s.discs = s.discs[:copy(s.discs, s.discs[1:])]
	}
	s.discs = append(s.discs, disc)
	return evicted
}

func main() {
	s := &shelf{limit: 3}
	for _, disc := range []string{"A1", "B4", "C2", "A1", "D9"} {
		outcome := s.play(disc)
		fmt.Println(outcome, s.discs)
	}
}
