// Siblings share the path's spare slot, but what is kept of each path is a joined string.

package main

import (
	"fmt"
	"strings"
)

type node struct {
	name     string
	children []*node
}

func newNode(name string, children ...*node) *node {
	return &node{name, children}
}

func flatten(n *node, path, names []string) []string {
	path = append(path, n.name)
	if len(n.children) == 0 {
		return append(names, strings.Join(path, "."))
	}
	for _, child := range n.children {
		names = flatten(child, path, names)
	}
	return names
}

func main() {
	root := newNode("db", newNode("pool", newNode("min"), newNode("max")), newNode("url"))
	fmt.Println(flatten(root, make([]string, 0, 8), nil))
}
