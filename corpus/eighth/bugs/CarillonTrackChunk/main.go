// Closing the chunk should fill in its note count, but the slot kept in a field points into the array the output has outgrown.

package main

import "fmt"

type writer struct{ out, count []byte }

func (w *writer) begin(kind byte) {
	w.out = append(w.out, kind, 0)
	w.count = w.out[len(w.out)-1:]
}

func (w *writer) note(pitch, beats byte) {
	w.out = append(w.out, pitch, beats)
}

func (w *writer) end(notes int) {
	w.count[0] = byte(notes) // want: StaleAlias
}

func main() {
	w := &writer{}
	w.begin(1)
	tune := []byte{64, 60, 62, 55}
	for _, pitch := range tune {
		w.note(pitch, 2) // want: StaleAlias
	}
	w.end(len(tune)) // want: StaleAlias
	fmt.Println(w.out)
}
