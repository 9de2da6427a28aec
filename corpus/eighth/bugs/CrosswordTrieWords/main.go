// The trie should list cat, cod and cow, but the stored words share the prefix that later branches overwrite.

package main

import "fmt"

type node struct {
	letter byte
	kids   []*node
}

func words(n *node, prefix []byte, found [][]byte) [][]byte {
	prefix = append(prefix, n.letter) // want: StaleAppend
	if len(n.kids) == 0 {
		return append(found, prefix) // want: StaleAppend
	}
	for _, kid := range n.kids {
		found = words(kid, prefix, found)
	}
	return found
}

func branch(letter byte, kids ...*node) *node {
	return &node{letter, kids}
}

func main() {
	root := branch('c', branch('a', branch('t')), branch('o', branch('d'), branch('w')))
	for _, w := range words(root, nil, nil) {
		fmt.Println(string(w))
	}
}
