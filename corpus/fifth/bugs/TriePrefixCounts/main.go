// Every node on a word's path should count it, but adding a child moves the nodes before the parent is updated.

package main

import "fmt"

type node struct {
	child int
	words int
}

func extend(nodes []node, depth int) []node {
	at := 0
	for d := 0; d < depth; d++ {
		n := &nodes[at]
		next := n.child
		if next == 0 {
			next = len(nodes)
			n.child = next
			nodes = append(nodes, node{}) // want: StaleAlias
		}
		n.words++ // want: StaleAlias
		at = next
	}
	return nodes
}

func main() {
	for _, n := range extend(make([]node, 1), 3) {
		fmt.Println(n.child, n.words)
	}
}
