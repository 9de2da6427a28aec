// Each timer should fire on its tick, but the grown slot is never put back in the wheel.

package main

import (
	"fmt"
	"slices"
)

type wheel struct {
	slots [][]string
	now   int
}

func (w *wheel) schedule(name string, delay int) {
	slot := w.slots[(w.now+delay)%len(w.slots)]
	if !slices.Contains(slot, name) {
		slot = append(slot, name) // want: DiscardedAppend
	}
}

func (w *wheel) tick() []string {
	w.now = (w.now + 1) % len(w.slots)
	due := w.slots[w.now]
	w.slots[w.now] = nil
	return due
}

func main() {
	w := &wheel{slots: make([][]string, 4)}
	w.schedule("retry", 1)
	w.schedule("expire", 2)
	for i := 0; i < 2; i++ {
		fmt.Println(w.tick())
	}
}
