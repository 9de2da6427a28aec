// Both records should be printed with a closing zero, but the first zero lands on the second record's length.

package main

import "fmt"

type tape struct {
	data []byte
	pos  int
}

func (t *tape) record() []byte {
	start := t.pos + 1
	t.pos = start + int(t.data[t.pos])
	return t.data[start:t.pos]
}

func terminated(body []byte) []byte {
	return append(body, 0) // want: StaleAppend
}

func main() {
	t := &tape{data: []byte{2, 8, 9, 3, 2, 5, 6}}
	for t.pos < len(t.data) {
		fmt.Println(terminated(t.record())) // want: StaleAppend
	}
}
