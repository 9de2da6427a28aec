// Every message is consumed before the unread bytes are moved to the front of the buffer.

package main

import (
	"fmt"
	"slices"
)

type tape struct{ pending []byte }

func (t *tape) feed(data string) {
	t.pending = append(t.pending, data...)
	rest := t.pending
	for {
		end := slices.Index(rest, ';')
		if end < 0 {
			break
		}
		fmt.Println("message", string(rest[:end]))
		rest = rest[end+1:]
	}
	t.pending = append(t.pending[:0], rest...)
}

func main() {
	t := &tape{}
	t.feed("arrive noon;bring ")
	t.feed("hat;stop;")
}
