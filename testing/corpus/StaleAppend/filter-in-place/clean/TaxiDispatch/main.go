// Candidates are filtered in place twice, but in a list gathered for this call alone.

package main

import (
	"fmt"
	"strconv"
)

type taxi struct {
	plate    string
	seats    int
	distance int
	busy     bool
}

type fleet struct {
	taxis   []*taxi
	history []string
}

func keep(taxis []*taxi, wanted func(*taxi) bool) []*taxi {
	kept := taxis[:0]
	for _, t := range taxis {
		if wanted(t) {
			kept = append(kept, t)
		}
	}
	return kept
}

func (f *fleet) dispatch(party int, urgent bool) string {
	if party <= 0 {
		return "invalid"
	}
	var free []*taxi
	for _, cab := range f.taxis {
		if !cab.busy {
			free = append(free, cab)
		}
	}
	idle := len(free)
	free = keep(free, func(t *taxi) bool { return t.seats >= party })
	if urgent {
		free = keep(free, func(t *taxi) bool { return t.distance < 5 })
	}
	if len(free) == 0 {
		f.history = append(f.history, "none of "+strconv.Itoa(idle))
		return "wait"
	}
	best := free[0]
	for _, cab := range free[1:] {
		if cab.distance < best.distance {
			best = cab
		}
	}
	best.busy = true
	f.history = append(f.history, best.plate)
	return best.plate
}

func main() {
	f := &fleet{taxis: []*taxi{{"t1", 4, 2, false}, {"t2", 7, 9, false}, {"t3", 7, 3, false}}}
	fmt.Println(f.dispatch(6, true), f.dispatch(6, true), f.dispatch(2, false))
	for _, t := range f.taxis {
		fmt.Println(t.plate, t.busy)
	}
	fmt.Println(f.history)
}
