// The field is filtered in place, never ahead of the reader, and then replaced by the result.

package main

import "fmt"

type timerWheel struct {
	timers []int
}

func (w *timerWheel) prune(now int) {
	live := w.timers[:0]
	for _, due := range w.timers {
		if due >= now {
			live = append(live, due)
		}
	}
	w.timers = live
}

func main() {
	wheel := &timerWheel{[]int{3, 5, 40, 7, 50}}
	wheel.prune(10)
	fmt.Println(wheel.timers)
	wheel.prune(45)
	fmt.Println(wheel.timers)
}
