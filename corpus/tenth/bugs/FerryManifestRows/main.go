// Each value should be printed after its column name, but reading a row overwrites the header.

package main

import (
	"bytes"
	"fmt"
)

type reader struct {
	rest   []byte
	fields []string
}

func (r *reader) next() []string {
	line, rest, _ := bytes.Cut(r.rest, []byte("\n"))
	r.rest = rest
	r.fields = r.fields[:0]
	for _, f := range bytes.Split(line, []byte(",")) {
		r.fields = append(r.fields, string(f)) // want: StaleAppend
	}
	return r.fields
}

func main() {
	r := &reader{rest: []byte("vehicle,deck\nvan,2\nbike,1\n")}
	header := r.next()
	for len(r.rest) > 0 {
		row := r.next() // want: StaleAppend
		fmt.Println(header[0], row[0], header[1], row[1])
	}
}
