// Overlapping slots are merged in place, and the pointer to the last one is written only when nothing is appended.

package main

import "fmt"

type slot struct{ from, to int }

func merge(slots []slot) []slot {
	out := slots[:1]
	for _, s := range slots[1:] {
		if last := &out[len(out)-1]; s.from <= last.to {
			last.to = max(last.to, s.to)
		} else {
			out = append(out, s)
		}
	}
	return out
}

func main() {
	fmt.Println(merge([]slot{{9, 11}, {10, 12}, {14, 16}, {15, 18}}))
}
