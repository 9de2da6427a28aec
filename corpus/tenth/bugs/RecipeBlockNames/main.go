// A declared name should be found in the innermost block, but the grown block is never put back on the stack.

package main

import (
	"fmt"
	"slices"
)

type resolver struct{ blocks [][]string }

func (r *resolver) open() {
	r.blocks = append(r.blocks, make([]string, 0, 4))
}

func (r *resolver) innermost() []string {
	return r.blocks[len(r.blocks)-1]
}

func (r *resolver) declare(name string) {
	block := r.innermost()
	if !slices.Contains(block, name) {
		block = append(block, name) // want: DiscardedAppend
	}
}

func main() {
	r := &resolver{}
	r.open()
	r.declare("batter")
	fmt.Println(slices.Contains(r.innermost(), "batter"))
}
