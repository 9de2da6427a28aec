// The cursor should skip only repeated keys, but the previous key is the buffer that the next is decoded into.

package main

import (
	"bytes"
	"fmt"
)

type cursor struct {
	rows      []string
	key, prev []byte
}

func (c *cursor) advance() bool {
	if len(c.rows) == 0 {
		return false
	}
	c.prev = c.key
	c.decode(c.rows[0]) // want: StaleAppend
	c.rows = c.rows[1:]
	return true
}

func (c *cursor) decode(row string) {
	c.key = append(c.key[:0], row...) // want: StaleAppend
}

func (c *cursor) repeated() bool { return bytes.Equal(c.key, c.prev) }

func main() {
	c := &cursor{rows: []string{"ant", "ant", "bee", "wasp"}}
	for c.advance() { // want: StaleAppend
		if !c.repeated() {
			fmt.Println(string(c.key))
		}
	}
}
