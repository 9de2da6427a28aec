// Removal builds a new list, so the dispatch loop goes on over the old one undisturbed.

package main

import (
	"fmt"
	"slices"
)

type station struct{ crew []string }

func (s *station) join(name string) {
	s.crew = append(s.crew, name)
}

func (s *station) standDown(name string) {
	if i := slices.Index(s.crew, name); i >= 0 {
		s.crew = append(s.crew[:i:i], s.crew[i+1:]...)
	}
}

func (s *station) page(ashore string) {
	for _, name := range s.crew {
		fmt.Println("paging", name)
		if name == ashore {
			s.standDown(name)
		}
	}
}

func main() {
	s := &station{}
	s.join("gwen")
	s.join("huw")
	s.join("iolo")
	s.page("gwen")
	fmt.Println(s.crew)
}
