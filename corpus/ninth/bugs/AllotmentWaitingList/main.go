// Listing the other applicants should leave the waiting list alone, but it deletes from the list's own array.

package main

import (
	"fmt"
	"slices"
)

type society struct{ waiting []string }

func (s *society) apply(name string) {
	s.waiting = append(s.waiting, name)
}

func (s *society) othersThan(name string) []string {
	return slices.DeleteFunc(s.waiting, func(w string) bool { return w == name }) // want: StaleAppend
}

func main() {
	s := &society{}
	s.apply("ines")
	s.apply("joss")
	s.apply("kemi")
	fmt.Println("notify", s.othersThan("ines")) // want: StaleAppend
	fmt.Printf("waiting %q\n", s.waiting)
}
