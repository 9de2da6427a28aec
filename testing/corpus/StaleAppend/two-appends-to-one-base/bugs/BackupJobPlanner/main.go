// Each job should back up its own volume, but jobs that are neither encrypted nor skipped share the base arguments' array.

package main

import (
	"fmt"
	"slices"
)

type volume struct {
	name   string
	size   int
	secret bool
}

type planner struct {
	base  []string
	jobs  [][]string
	notes []string
}

func newPlanner(repo string, quiet bool) *planner {
	base := make([]string, 0, 8)
	base = append(base, "backup", repo)
	if quiet {
		base = append(base, "-q")
	}
	return &planner{base: base}
}

func (p *planner) plan(volumes []volume, budget int) int {
	used := 0
	for _, v := range volumes {
		if v.size == 0 {
			p.notes = append(p.notes, v.name+" is empty")
			continue
		}
		if used+v.size > budget {
			p.notes = append(p.notes, "out of space at "+v.name)
			return used
		}
		argv := p.base
		if v.secret {
			argv = append(slices.Clone(argv), "--encrypt")
		}
		if v.size > 100 {
			argv = append(argv, "--chunked") // want: StaleAppend
		}
		argv = append(argv, v.name) // want: StaleAppend
		p.jobs = append(p.jobs, argv)
		used += v.size
	}
	return used
}

func main() {
	p := newPlanner("vault", true)
	volumes := []volume{{"keys", 2, true}, {"home", 80, false}, {"swap", 0, false}, {"mail", 40, false}}
	fmt.Println(p.plan(volumes, 500), p.notes)
	for _, job := range p.jobs {
		fmt.Println(job)
	}
}
