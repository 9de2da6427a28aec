// The batch should hold one key per account, but both keys share the table prefix's array and name the second account.

package main

import "fmt"

type batch struct{ keys [][]byte }

func (b *batch) put(key []byte) {
	b.keys = append(b.keys, key)
}

func table(name string) []byte {
	return append(append(make([]byte, 0, 24), name...), '/')
}

func main() {
	prefix := table("balance")
	b := &batch{}
	b.put(append(prefix, "ann"...))
	b.put(append(prefix, "bob"...)) // want: StaleAppend
	for _, key := range b.keys {
		fmt.Println(string(key))
	}
}
