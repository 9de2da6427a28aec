// The walker pushes and pops one path buffer, and clones it for each word that it keeps.

package main

import (
	"bytes"
	"fmt"
)

type node struct {
	letter   byte
	word     bool
	children []*node
}

func (n *node) child(c byte) *node {
	for _, k := range n.children {
		if k.letter == c {
			return k
		}
	}
	k := &node{letter: c}
	n.children = append(n.children, k)
	return k
}

type walker struct {
	path  []byte
	found [][]byte
}

func (w *walker) visit(n *node) {
	if n.word {
		w.found = append(w.found, bytes.Clone(w.path))
	}
	for _, k := range n.children {
		w.path = append(w.path, k.letter)
		w.visit(k)
		w.path = w.path[:len(w.path)-1]
	}
}

func main() {
	root := &node{}
	for _, word := range []string{"cat", "car", "cart"} {
		at := root
		for i := 0; i < len(word); i++ {
			at = at.child(word[i])
		}
		at.word = true
	}
	w := &walker{}
	w.visit(root)
	for _, word := range w.found {
		fmt.Println(string(word))
	}
}
