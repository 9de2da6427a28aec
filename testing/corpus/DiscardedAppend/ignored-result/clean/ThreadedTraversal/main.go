// The accumulator is passed to both subtrees, but each call receives the result of the one before.

package main

import "fmt"

type node struct {
	left  *node
	key   int
	right *node
}

func collect(n *node, keys []int) []int {
	if n == nil {
		return keys
	}
	keys = collect(n.left, keys)
	return collect(n.right, append(keys, n.key))
}

func main() {
	root := &node{&node{key: 1}, 2, &node{key: 3}}
	fmt.Println(collect(root, make([]int, 0, 8)))
}
