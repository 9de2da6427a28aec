// Each topic should have its own name, but the prefix is extended after it was clipped and has spare room again.

package main

import (
	"fmt"
	"slices"
)

type tenant struct{ prefix []byte }

func newTenant(name []byte) *tenant {
	return &tenant{append(slices.Clip(name), '.')}
}

func (t *tenant) topic(id string) []byte {
	return append(t.prefix, id...) // want: StaleAppend
}

func main() {
	t := newTenant(append(make([]byte, 0, 32), "northwind"...))
	in := t.topic("rx")
	out := t.topic("tx") // want: StaleAppend
	fmt.Println(string(in), string(out))
}
