// The scratch buffer is reused for every ticket, but the archive copies what it is given.

package main

import "fmt"

type archive struct{ items [][]byte }

func (a *archive) keep(data []byte) {
	own := make([]byte, len(data))
	copy(own, data)
	a.items = append(a.items, own)
}

func main() {
	a := &archive{}
	scratch := make([]byte, 0, 16)
	for _, seat := range []string{"a1", "b7"} {
		scratch = append(append(scratch[:0], '#'), seat...)
		a.keep(scratch)
	}
	for _, t := range a.items {
		fmt.Println(string(t))
	}
}
