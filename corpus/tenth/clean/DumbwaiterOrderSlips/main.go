// Complete records are turned into strings before the unfinished tail is moved to the front of the buffer.

package main

import "fmt"

type hatch struct {
	pending []byte
	orders  []string
}

func (h *hatch) receive(chunk []byte) {
	h.pending = append(h.pending, chunk...)
	rest := h.pending
	for len(rest) > 0 && len(rest) > int(rest[0]) {
		end := 1 + int(rest[0])
		h.orders = append(h.orders, string(rest[1:end]))
		rest = rest[end:]
	}
	h.pending = append(h.pending[:0], rest...)
}

func main() {
	h := &hatch{}
	wire := []byte("\003tea\005toast\004eggs")
	for at := 0; at < len(wire); at += 6 {
		h.receive(wire[at:min(at+6, len(wire))])
	}
	fmt.Println(h.orders, len(h.pending))
}
