// The reader should return the first message, but it moves the unread bytes over that message before returning it.

package main

import (
	"fmt"
	"slices"
)

type reader struct{ pending []byte }

func (r *reader) feed(data string) {
	r.pending = append(r.pending, data...)
}

func (r *reader) next() []byte {
	end := slices.Index(r.pending, ';')
	if end < 0 {
		return nil
	}
	message := r.pending[:end]
	r.pending = append(r.pending[:0], r.pending[end+1:]...) // want: StaleAppend
	return message
}

func main() {
	r := &reader{}
	r.feed("high=41;low=")
	fmt.Println(string(r.next()))
	r.feed("07;")
	fmt.Println(string(r.next()))
}
