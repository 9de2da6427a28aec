// Setting a known condition should update it, but the loop updates its copy and returns.

package main

import "fmt"

type condition struct {
	kind string
	ok   bool
}

type status struct{ conditions []condition }

func (s *status) set(kind string, ok bool) {
	for _, c := range s.conditions {
		if c.kind == kind {
			c.ok = ok // want: RangeCopyWrite
			return
		}
	}
	s.conditions = append(s.conditions, condition{kind, ok})
}

func main() {
	s := &status{}
	s.set("wind", true)
	s.set("cable", true)
	s.set("wind", false)
	fmt.Println(s.conditions)
}
