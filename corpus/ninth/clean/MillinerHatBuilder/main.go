// The builder changes itself and returns itself, so ignoring the result loses nothing.

package main

import "fmt"

type hat struct{ trims []string }

func (h *hat) with(trim string) *hat {
	h.trims = append(h.trims, trim)
	return h
}

func design(wedding bool) *hat {
	h := (&hat{}).with("band").with("lining").with("pin")
	if wedding {
		h.with("veil")
	}
	h.with("label")
	return h
}

func main() {
	plain := design(false)
	fancy := design(true)
	fmt.Println(plain.trims, fancy.trims)
}
