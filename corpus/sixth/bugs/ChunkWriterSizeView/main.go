// The chunk's size should be patched into its header, but the saved view is of the array that the body outgrew.

package main

import "fmt"

type writer struct {
	out, size []byte
	start     int
}

func (w *writer) begin(tag byte) {
	w.out = append(w.out, tag, 0)
	w.start = len(w.out)
	w.size = w.out[w.start-1:]
}

func (w *writer) write(text string) {
	w.out = append(w.out, text...) // want: StaleAlias
}

func (w *writer) end() {
	w.size[0] = byte(len(w.out) - w.start) // want: StaleAlias
}

func main() {
	w := &writer{out: make([]byte, 0, 8)}
	w.begin(7)
	for _, text := range []string{"abcd", "efgh"} {
		w.write(text) // want: StaleAlias
	}
	w.end() // want: StaleAlias
	fmt.Println(w.out[:2], len(w.out))
}
