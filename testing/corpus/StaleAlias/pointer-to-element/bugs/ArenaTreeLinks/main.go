// Each node should link to its child, but building the child moves the arena and the link is written to the old one.

package main

import "fmt"

type node struct {
	child int
}

type arenaTree struct {
	arena []node
}

func (t *arenaTree) build(depth int) int {
	id := len(t.arena)
	t.arena = append(t.arena, node{}) // want: StaleAlias
	n := &t.arena[id]
	if depth > 0 {
		n.child = t.build(depth - 1) // want: StaleAlias
	}
	return id
}

func main() {
	tree := &arenaTree{}
	tree.build(2)
	for _, n := range tree.arena {
		fmt.Println(n.child)
	}
}
