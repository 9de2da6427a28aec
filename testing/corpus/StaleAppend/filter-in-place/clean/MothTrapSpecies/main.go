// The list is compacted in place and replaced, and only the length of the old header is used afterwards.

package main

import (
	"fmt"
	"slices"
)

type trap struct{ species []string }

func (t *trap) merge(caught []string) int {
	all := append(t.species, caught...)
	slices.Sort(all)
	t.species = slices.Compact(all)
	return len(all) - len(t.species)
}

func main() {
	t := &trap{}
	fmt.Println("repeats", t.merge([]string{"ermine", "tiger", "ermine"}))
	fmt.Println("repeats", t.merge([]string{"hawk", "tiger"}))
	fmt.Println(t.species)
}
