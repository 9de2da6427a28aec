// Each call should return the next line, but shifting the rest of the buffer down overwrites the line being returned.

package main

import (
	"bytes"
	"fmt"
)

type receiver struct{ buf []byte }

func (r *receiver) feed(chunk string) {
	r.buf = append(r.buf, chunk...)
}

func (r *receiver) next() []byte {
	end := bytes.IndexByte(r.buf, '\n')
	if end < 0 {
		return nil
	}
	line := r.buf[:end]
	r.buf = append(r.buf[:0], r.buf[end+1:]...) // want: StaleAppend
	return line
}

func main() {
	r := &receiver{}
	r.feed("cast off\nhalf ah")
	r.feed("ead\n")
	for line := r.next(); line != nil; line = r.next() {
		fmt.Println(string(line))
	}
}
