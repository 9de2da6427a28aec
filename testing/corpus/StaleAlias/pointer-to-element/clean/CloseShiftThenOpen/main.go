// The write through the pointer comes before the append, and afterwards the pointer is only read.

package main

import "fmt"

type shift struct{ start, end int }

func handOver(shifts []shift, hour int) []shift {
	last := &shifts[len(shifts)-1]
	last.end = hour
	shifts = append(shifts, shift{})
	shifts[len(shifts)-1].start = last.end
	return shifts
}

func main() {
	shifts := make([]shift, 1)
	shifts = handOver(shifts, 8)
	fmt.Println(shifts[0].end, shifts[1].start)
}
