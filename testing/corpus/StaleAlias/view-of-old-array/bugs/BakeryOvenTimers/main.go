// The shortest timer should rise to the top of the heap, but the sift works on the header taken before the append.

package main

import "fmt"

type timers struct{ due []int }

func (t *timers) add(minutes int) {
	heap := t.due
	t.due = append(t.due, minutes) // want: StaleAlias
	i := len(heap)
	for i > 0 && heap[(i-1)/2] > minutes {
		t.due[i] = heap[(i-1)/2]
		i = (i - 1) / 2
	}
	if i < len(heap) {
		heap[i] = minutes // want: StaleAlias
	}
}

func main() {
	t := &timers{[]int{20, 35, 25}}
	t.add(8)
	fmt.Println(t.due)
}
