// The two buffers trade places at each step, so the one being refilled is never the one being read.

package main

import "fmt"

type wave struct{ front, back []int }

func (w *wave) emit(id int) { w.back = append(w.back, id) }

func (w *wave) flip() {
	old := w.front
	w.front = w.back
	w.back = old[:0]
}

func (w *wave) step() {
	for _, id := range w.front {
		w.emit(2 * id)
		w.emit(2*id + 1)
	}
	w.flip()
}

func main() {
	w := &wave{make([]int, 0, 16), make([]int, 0, 16)}
	w.emit(1)
	w.flip()
	for i := 0; i < 3; i++ {
		w.step()
		fmt.Println(w.front)
	}
}
