// Each error should name its own field, but below the third level siblings share the last slot of the path.

package main

import (
	"fmt"
	"strings"
)

type field struct {
	name     string
	kind     string
	value    int
	children []*field
}

type problem struct {
	path   []string
	reason string
}

type validator struct {
	problems []problem
	skipped  []string
	checked  int
}

func (v *validator) fail(path []string, reason string) {
	v.problems = append(v.problems, problem{path, reason})
}

func (v *validator) visit(f *field, parent []string) {
	if strings.HasPrefix(f.name, "x-") {
		v.skipped = append(v.skipped, f.name)
		return
	}
	path := append(parent, f.name) // want: StaleAppend
	v.checked++
	switch f.kind {
	case "object":
		if len(f.children) == 0 {
			v.fail(path, "empty")
			return
		}
		for _, child := range f.children {
			v.visit(child, path) // want: StaleAppend
		}
	case "port":
		if f.value < 1 || f.value > 65535 {
			v.fail(path, "out of range")
		}
	case "count":
		if f.value < 0 {
			v.fail(path, "negative")
		}
	default:
		v.fail(path, "unknown kind")
	}
}

func main() {
	listen := []*field{{"http", "port", 70000, nil}, {"x-note", "count", 0, nil}, {"backlog", "count", 5, nil}}
	server := &field{"server", "object", 0, listen}
	spec := &field{"spec", "object", 0, []*field{server}}
	v := &validator{}
	v.visit(&field{"root", "object", 0, []*field{spec}}, nil)
	for _, p := range v.problems {
		fmt.Println(strings.Join(p.path, "."), p.reason)
	}
	fmt.Println(v.checked, v.skipped)
}
