// The base arguments are clipped once by the constructor, so every job's first append copies them.

package main

import (
	"fmt"
	"slices"
	"strconv"
)

type clip struct {
	name    string
	kind    string
	seconds int
}

type queue struct {
	base  []string
	jobs  [][]string
	notes []string
}

func newQueue(threads int, quiet bool) *queue {
	base := make([]string, 0, 8)
	base = append(base, "convert", "-j"+strconv.Itoa(threads))
	if quiet {
		base = append(base, "-q")
	}
	return &queue{base: slices.Clip(base)}
}

func (q *queue) plan(clips []clip, budget int) int {
	used := 0
	for _, c := range clips {
		if used+c.seconds > budget {
			q.notes = append(q.notes, "stopped at "+c.name)
			return used
		}
		argv := q.base
		switch c.kind {
		case "audio":
			argv = append(argv, "-vn")
		case "video":
			if c.seconds > 60 {
				argv = append(argv, "-pass", "2")
			}
		default:
			q.notes = append(q.notes, "skipped "+c.name)
			continue
		}
		q.jobs = append(q.jobs, append(argv, c.name))
		used += c.seconds
	}
	return used
}

func main() {
	q := newQueue(2, true)
	clips := []clip{{"a", "video", 5}, {"b", "video", 9}, {"c", "text", 0}, {"d", "audio", 70}, {"e", "video", 90}}
	fmt.Println(q.plan(clips, 200), q.notes)
	for _, job := range q.jobs {
		fmt.Println(job)
	}
}
