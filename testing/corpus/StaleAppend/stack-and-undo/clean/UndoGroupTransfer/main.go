// The undone edits are a view of the stack's tail, but are copied to the redo stack before anything is pushed.

package main

import "fmt"

type history struct{ done, undone []string }

func (h *history) apply(edit string) {
	h.done = append(h.done, edit)
	h.undone = h.undone[:0]
}

func (h *history) undo(n int) {
	keep := len(h.done) - n
	tail := h.done[keep:]
	h.done = h.done[:keep]
	for i := len(tail) - 1; i >= 0; i-- {
		h.undone = append(h.undone, tail[i])
	}
}

func (h *history) redo() {
	last := len(h.undone) - 1
	h.done = append(h.done, h.undone[last])
	h.undone = h.undone[:last]
}

func main() {
	h := &history{}
	for _, edit := range []string{"type", "bold", "indent"} {
		h.apply(edit)
	}
	h.undo(2)
	h.redo()
	fmt.Println(h.done, h.undone)
	h.apply("paste")
	fmt.Println(h.done, h.undone)
}
