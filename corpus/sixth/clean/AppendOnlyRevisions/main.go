// Revisions are views of a log that only grows or drops its head, so nothing they see is rewritten.

package main

import "fmt"

type revision struct {
	name   string
	events []int
}

type log struct {
	events    []int
	revisions []revision
}

func (l *log) record(event int) {
	l.events = append(l.events, event)
	if len(l.events) > 3 {
		l.events = l.events[1:]
	}
}

func (l *log) tag(name string) { l.revisions = append(l.revisions, revision{name, l.events}) }

func main() {
	l := &log{events: make([]int, 0, 16)}
	for event := 1; event <= 6; event++ {
		l.record(event)
		if event%2 == 0 {
			l.tag(fmt.Sprint("v", event/2))
		}
	}
	for _, r := range l.revisions {
		fmt.Println(r.name, r.events)
	}
}
