// Sorted stretches are merged in place, and the pointer to the last one is used only on the branch that does not append.

package main

import "fmt"

type stretch struct{ from, to int }

type road struct{ cleared []stretch }

func (r *road) coalesce() {
	merged := r.cleared[:1]
	for _, s := range r.cleared[1:] {
		last := &merged[len(merged)-1]
		if s.from > last.to {
			merged = append(merged, s)
		} else if s.to > last.to {
			last.to = s.to
		}
	}
	r.cleared = merged
}

func main() {
	r := &road{[]stretch{{0, 3}, {2, 6}, {8, 9}, {9, 12}, {15, 16}}}
	r.coalesce()
	fmt.Println(r.cleared)
}
