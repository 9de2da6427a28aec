// Each trie node should know its whole key, but siblings extend their parent's key in the same array.

package main

import "fmt"

type node struct {
	key      []byte
	children []*node
}

func (n *node) child(c byte) *node {
	for _, k := range n.children {
		if k.key[len(k.key)-1] == c {
			return k
		}
	}
	k := &node{key: append(n.key, c)} // want: StaleAppend
	n.children = append(n.children, k)
	return k
}

func (n *node) insert(word string) {
	at := n
	for i := 0; i < len(word); i++ {
		at = at.child(word[i]) // want: StaleAppend
	}
}

func (n *node) leaves() {
	if len(n.children) == 0 {
		fmt.Println(string(n.key))
	}
	for _, k := range n.children {
		k.leaves()
	}
}

func main() {
	root := &node{}
	for _, word := range []string{"cat", "car", "do"} {
		root.insert(word)
	}
	root.leaves()
}
