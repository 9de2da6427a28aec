// Siblings share the last slot of the path, but each error joins the path into a string at once.

package main

import (
	"fmt"
	"strings"
)

type entry struct {
	name     string
	kind     string
	size     int
	children []*entry
}

type audit struct {
	errors []string
	links  []string
	total  int
}

func (a *audit) fail(path []string, reason string) {
	a.errors = append(a.errors, strings.Join(path, "/")+": "+reason)
}

func (a *audit) visit(e *entry, parent []string) bool {
	if strings.HasPrefix(e.name, ".") {
		return true
	}
	path := append(parent, e.name)
	switch e.kind {
	case "dir":
		before := a.total
		for _, child := range e.children {
			if !a.visit(child, path) {
				return false
			}
		}
		if a.total == before {
			a.fail(path, "holds nothing")
		}
	case "file":
		if e.size > 100 {
			a.fail(path, "too large")
		}
		a.total += e.size
	case "link":
		a.links = append(a.links, path[len(path)-1])
	default:
		a.fail(path, "unknown kind")
		return false
	}
	return true
}

func main() {
	files := []*entry{{"a.png", "file", 300, nil}, {"latest", "link", 0, nil}, {"tmp", "dir", 0, nil}}
	img := &entry{"img", "dir", 0, files}
	web := &entry{"web", "dir", 0, []*entry{img}}
	a := &audit{}
	ok := a.visit(&entry{"pkg", "dir", 0, []*entry{web}}, nil)
	for _, message := range a.errors {
		fmt.Println(message)
	}
	fmt.Println(ok, a.total, a.links)
}
