// Every reply should be filed under its thread, but only a new thread's slice is stored in the map.

package main

import (
	"fmt"
	"slices"
	"strings"
)

type mail struct {
	id      int
	subject string
	score   int
}

type inbox struct {
	threads map[string][]int
	order   []string
	junk    []int
}

func (b *inbox) file(mails []mail) int {
	filed := 0
	for _, m := range mails {
		if m.score > 5 {
			b.junk = append(b.junk, m.id)
			continue
		}
		subject := m.subject
		for strings.HasPrefix(subject, "Re: ") {
			subject = strings.TrimPrefix(subject, "Re: ")
		}
		if subject == "" {
			subject = "(none)"
		}
		thread := b.threads[subject]
		if thread == nil {
			b.threads[subject] = []int{m.id}
			b.order = append(b.order, subject)
		} else if !slices.Contains(thread, m.id) {
			thread = append(thread, m.id) // want: DiscardedAppend
		}
		filed++
	}
	return filed
}

func main() {
	b := &inbox{threads: map[string][]int{}}
	mails := []mail{{1, "Lunch", 0}, {2, "Prize", 9}, {3, "Re: Re: Lunch", 1}, {4, "", 0}}
	fmt.Println(b.file(mails), b.junk)
	for _, subject := range b.order {
		fmt.Println(subject, b.threads[subject])
	}
}
