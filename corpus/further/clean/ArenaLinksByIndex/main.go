// The child is built first, and only then is the parent looked up in the arena as it now is.

package main

import "fmt"

type node struct {
	depth, child int
}

type arenaTree struct {
	arena []node
}

func (t *arenaTree) build(depth int) int {
	id := len(t.arena)
	t.arena = append(t.arena, node{})
	n := &t.arena[id]
	n.depth = depth
	if depth > 0 {
		child := t.build(depth - 1)
		t.arena[id].child = child
	}
	return id
}

func main() {
	tree := &arenaTree{}
	tree.build(2)
	for _, n := range tree.arena {
		fmt.Println(n.depth, n.child)
	}
}
