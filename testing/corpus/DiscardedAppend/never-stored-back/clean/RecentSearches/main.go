// The field is worked on through a local, which is stored back on every path that changes it.

package main

import (
	"fmt"
	"slices"
)

type history struct{ terms []string }

func (h *history) add(term string) {
	list := h.terms
	if slices.Contains(list, term) {
		return
	}
	list = append(list, term)
	if len(list) > 2 {
		list = list[1:]
	}
	h.terms = list
}

func main() {
	h := &history{}
	for _, t := range []string{"owl", "elk", "owl", "fox"} {
		h.add(t)
	}
	fmt.Println(h.terms)
}
