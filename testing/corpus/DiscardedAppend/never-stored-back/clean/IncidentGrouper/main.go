// Each branch changes a local copy of the group's header, and one store after the switch puts it back.

package main

import (
	"fmt"
	"slices"
)

type alert struct {
	id      int
	service string
	state   string
}

type board struct {
	open     map[string][]int
	resolved []int
	ignored  []int
}

func (b *board) ingest(alerts []alert) int {
	changed := 0
	for _, a := range alerts {
		if a.service == "" {
			return changed
		}
		group := b.open[a.service]
		at := slices.Index(group, a.id)
		switch a.state {
		case "firing":
			if at >= 0 {
				continue
			}
			group = append(group, a.id)
		case "resolved":
			if at < 0 {
				b.ignored = append(b.ignored, a.id)
				continue
			}
			b.resolved = append(b.resolved, group[at])
			group = append(group[:at], group[at+1:]...)
		case "silenced":
			b.ignored = append(b.ignored, group...)
			group = group[:0]
		}
		if len(group) == 0 {
			delete(b.open, a.service)
		} else {
			b.open[a.service] = group
		}
		changed++
	}
	return changed
}

func main() {
	b := &board{open: map[string][]int{}}
	b.ingest([]alert{{1, "db", "firing"}, {2, "db", "firing"}, {3, "web", "firing"}})
	changed := b.ingest([]alert{{1, "db", "resolved"}, {0, "web", "silenced"}, {4, "db", "firing"}})
	fmt.Println(changed, b.open, b.resolved, b.ignored)
}
