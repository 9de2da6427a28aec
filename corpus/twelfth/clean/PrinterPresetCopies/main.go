// The struct copy gets its own clone of the slice field before anything is appended to it.

package main

import (
	"fmt"
	"slices"
)

type preset struct{ steps []string }

func (p preset) fork() preset {
	p.steps = slices.Clone(p.steps)
	return p
}

func main() {
	base := preset{append(make([]string, 0, 8), "print", "sort")}
	booklet := base.fork()
	booklet.steps = append(booklet.steps, "fold")
	report := base.fork()
	report.steps = append(report.steps, "staple")
	fmt.Println(booklet.steps, report.steps)
}
