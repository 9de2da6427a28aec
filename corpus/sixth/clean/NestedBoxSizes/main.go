// The writer starts with a zeroed header on purpose, and patches sizes by offset after the body has grown.

package main

import "fmt"

type writer struct {
	out    []byte
	starts []int
}

func (w *writer) begin() {
	w.starts = append(w.starts, len(w.out))
	w.out = append(w.out, 0)
}

func (w *writer) write(v int) { w.out = append(w.out, byte(v)) }

func (w *writer) end() {
	box := w.out[w.starts[len(w.starts)-1]:]
	w.starts = w.starts[:len(w.starts)-1]
	box[0] = byte(len(box))
}

func (w *writer) finish() []byte {
	w.out[1] = byte(len(w.out))
	return w.out
}

func main() {
	w := &writer{out: make([]byte, 2)}
	w.begin()
	for v := 7; v <= 9; v++ {
		w.begin()
		w.write(v)
		w.end()
	}
	w.end()
	fmt.Println(w.finish())
}
