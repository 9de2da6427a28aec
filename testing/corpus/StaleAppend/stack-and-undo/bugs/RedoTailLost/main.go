// The undone edits should be there to redo, but the autosave marker is written over the first of them.

package main

import "fmt"

type history struct{ done, undone []string }

func (h *history) record(edit string) {
	h.done = append(h.done, edit) // want: StaleAppend
}

func (h *history) undo(n int) {
	keep := len(h.done) - n
	h.undone = h.done[keep:]
	h.done = h.done[:keep] // want: StaleAppend
}

func (h *history) redo() {
	h.done = append(h.done, h.undone...)
	h.undone = nil
}

func main() {
	h := &history{}
	for _, edit := range []string{"type", "bold", "indent"} {
		h.record(edit)
	}
	h.undo(2)
	h.record("autosave") // want: StaleAppend
	h.redo()
	fmt.Println(h.done)
}
