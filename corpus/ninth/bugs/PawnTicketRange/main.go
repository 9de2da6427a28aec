// The scan should cover the tickets from 100 to 300, but both bounds become the upper one and it finds nothing.

package main

import "fmt"

type bucket struct {
	prefix []byte
	keys   []string
}

func open(name string, keys []string) *bucket {
	var prefix []byte
	prefix = append(prefix, name...)
	return &bucket{append(prefix, '/'), keys}
}

func (b *bucket) scan(start, end []byte) {
	for _, k := range b.keys {
		if k >= string(start) && k < string(end) {
			fmt.Println("found", k)
		}
	}
	fmt.Println("scanned", string(start), string(end))
}

func (b *bucket) between(from, to string) {
	b.scan(append(b.prefix, from...), append(b.prefix, to...)) // want: StaleAppend
}

func main() {
	open("pawn", []string{"pawn/120", "pawn/250", "pawn/410"}).between("100", "300")
}
