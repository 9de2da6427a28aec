// Dispatch ranges over a snapshot, so deleting from the live list in place is safe.

package main

import (
	"fmt"
	"slices"
)

type watch struct{ minimums []int }

func (w *watch) subscribers() []int {
	return append(w.minimums[:0:0], w.minimums...)
}

func (w *watch) cancel(minimum int) {
	w.minimums = slices.DeleteFunc(w.minimums, func(m int) bool { return m == minimum })
}

func (w *watch) announce(level int) {
	for _, minimum := range w.subscribers() {
		if level >= minimum {
			fmt.Println("alert for", minimum)
			w.cancel(minimum)
		}
	}
}

func main() {
	w := &watch{[]int{3, 4, 8, 5}}
	w.announce(6)
	fmt.Println(w.minimums)
}
