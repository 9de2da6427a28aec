// Every ringer should be called once, but removing one during the calls skips the next and repeats the last.

package main

import (
	"fmt"
	"slices"
)

type ringer struct {
	name string
	once bool
}

type belfry struct{ ringers []*ringer }

func (b *belfry) leave(r *ringer) {
	if i := slices.Index(b.ringers, r); i >= 0 {
		b.ringers = append(b.ringers[:i], b.ringers[i+1:]...) // want: StaleAppend
	}
}

func (b *belfry) summon() {
	for _, r := range b.ringers {
		fmt.Println("calling", r.name)
		if r.once {
			b.leave(r) // want: StaleAppend
		}
	}
}

func main() {
	b := &belfry{[]*ringer{{"ada", true}, {"bram", false}, {"cleo", false}}}
	b.summon()
}
