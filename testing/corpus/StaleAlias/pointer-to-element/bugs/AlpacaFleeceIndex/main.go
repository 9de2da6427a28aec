// A shearing should show in the herd, but the index points into an array that the herd has since left.

package main

import "fmt"

type alpaca struct {
	name  string
	grams int
}

type herd struct {
	all    []alpaca
	byName map[string]*alpaca
}

func (h *herd) add(name string) {
	h.all = append(h.all, alpaca{name: name}) // want: StaleAlias
	h.byName[name] = &h.all[len(h.all)-1]     // want: StaleAlias
}

func (h *herd) shear(name string, grams int) {
	h.byName[name].grams += grams // want: StaleAlias
}

func main() {
	h := &herd{byName: map[string]*alpaca{}}
	h.add("inca")
	h.add("paco")         // want: StaleAlias
	h.shear("inca", 2300) // want: StaleAlias
	fmt.Println(h.all)
}
