// The delete shifts the room's own list, and the caller holds a clone of it.

package main

import (
	"fmt"
	"slices"
)

type room struct{ members []string }

func (r *room) list() []string { return slices.Clone(r.members) }

func (r *room) leave(name string) {
	if i := slices.Index(r.members, name); i >= 0 {
		r.members = append(r.members[:i], r.members[i+1:]...)
	}
}

func main() {
	r := &room{[]string{"guest1", "guest2", "ida"}}
	for _, name := range r.list() {
		if name != "ida" {
			r.leave(name)
		}
	}
	fmt.Println(r.members)
}
