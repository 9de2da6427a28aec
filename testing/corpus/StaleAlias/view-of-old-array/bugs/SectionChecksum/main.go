// Closing the section should fill in its checksum, but the slot kept in a field belongs to the array the output has outgrown.

package main

import "fmt"

type writer struct {
	out, slot []byte
	sum       byte
}

func (w *writer) begin() {
	w.out = append(w.out, 0)
	w.slot = w.out[len(w.out)-1:]
}

func (w *writer) put(b byte) {
	w.out = append(w.out, b) // want: StaleAlias
	w.sum += b
}

func (w *writer) end() {
	w.slot[0] = w.sum // want: StaleAlias
}

func main() {
	w := &writer{out: make([]byte, 0, 2)}
	w.begin()
	for b := byte(1); b <= 3; b++ {
		w.put(b) // want: StaleAlias
	}
	w.end() // want: StaleAlias
	fmt.Println(w.out)
}
