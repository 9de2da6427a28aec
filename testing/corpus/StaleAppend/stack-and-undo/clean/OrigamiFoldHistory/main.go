// A new fold after an undo is meant to overwrite the folds that could have been redone.

package main

import "fmt"

type history struct {
	folds []string
	done  int
}

func (h *history) fold(name string) {
	h.folds = append(h.folds[:h.done], name)
	h.done++
}

func (h *history) applied() []string {
	return h.folds[:h.done]
}

func main() {
	h := &history{}
	h.fold("valley")
	h.fold("squash")
	h.fold("petal")
	h.done -= 2
	fmt.Println(h.applied(), h.folds[h.done:])
	h.fold("crimp")
	fmt.Println(h.applied(), h.folds[h.done:])
}
