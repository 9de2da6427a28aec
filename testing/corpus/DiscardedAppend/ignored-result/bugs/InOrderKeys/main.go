// The walk should collect every key, but what the recursive calls add is thrown away and only the root remains.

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
	collect(n.left, keys) // want: DiscardedAppend
	keys = append(keys, n.key)
	collect(n.right, keys) // want: DiscardedAppend
	return keys
}

func main() {
	root := &node{&node{key: 1}, 2, &node{key: 3}}
	fmt.Println(collect(root, nil))
}
