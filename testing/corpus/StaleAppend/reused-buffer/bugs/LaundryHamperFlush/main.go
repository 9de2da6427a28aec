// The van should carry every load as it was handed over, but the hamper refills the array that the van holds.

package main

import "fmt"

type van struct{ loads [][]string }

func (v *van) accept(load []string) {
	v.loads = append(v.loads, load)
}

type hamper struct {
	items []string
	van   *van
}

func (h *hamper) add(item string) {
	h.items = append(h.items, item) // want: StaleAppend
	if len(h.items) == 2 {
		h.flush()
	}
}

func (h *hamper) flush() {
	h.van.accept(h.items) // want: StaleAppend
	h.items = h.items[:0] // want: StaleAppend
}

func main() {
	v := &van{}
	h := &hamper{van: v}
	for _, item := range []string{"sheet", "towel", "apron", "smock"} {
		h.add(item) // want: StaleAppend
	}
	fmt.Println(v.loads)
}
