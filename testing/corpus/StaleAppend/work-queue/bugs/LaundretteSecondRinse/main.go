// Loads queued during a round should wait for the next one, but they overwrite loads of the round in progress.

package main

import "fmt"

type laundry struct{ waiting []string }

func (l *laundry) round(wash func(string)) {
	loads := l.waiting
	l.waiting = l.waiting[:0] // want: StaleAppend
	for _, load := range loads {
		wash(load) // want: StaleAppend
	}
}

func (l *laundry) wash(load string) {
	fmt.Println("washing", load)
	if load == "duvet" {
		l.waiting = append(l.waiting, "rinse", "spin") // want: StaleAppend
	}
}

func main() {
	l := &laundry{[]string{"duvet", "shirts", "towels"}}
	l.round(l.wash) // want: StaleAppend
}
