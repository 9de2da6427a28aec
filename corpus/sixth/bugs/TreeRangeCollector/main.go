// The query should return the keys in range, but the recursion appends to its own parameter.

package main

import "fmt"

type node struct {
	key         int
	left, right *node
}

func insert(n *node, key int) *node {
	if n == nil {
		return &node{key: key}
	}
	if key < n.key {
		n.left = insert(n.left, key)
	} else {
		n.right = insert(n.right, key)
	}
	return n
}

type index struct {
	root *node
	hits []int
}

func (x *index) collect(n *node, least int, out []int) {
	if n == nil {
		return
	}
	x.collect(n.left, least, out)
	if n.key >= least {
		out = append(out, n.key) // want: DiscardedAppend
	}
	x.collect(n.right, least, out)
}

func (x *index) atLeast(least int) []int {
	x.hits = x.hits[:0]
	x.collect(x.root, least, x.hits) // want: DiscardedAppend
	return x.hits
}

func main() {
	x := &index{}
	for _, key := range []int{5, 2, 8, 6} {
		x.root = insert(x.root, key)
	}
	fmt.Println(x.atLeast(5))
}
