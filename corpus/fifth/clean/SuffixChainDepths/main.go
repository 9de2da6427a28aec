// The parent is updated through its pointer before the append that may move the nodes.

package main

import "fmt"

type node struct {
	child  int
	visits int
}

func extend(nodes []node, depth int) []node {
	at := 0
	for d := 0; d < depth; d++ {
		n := &nodes[at]
		n.visits++
		if n.child != 0 {
			at = n.child
			continue
		}
		at = len(nodes)
		n.child = at
		nodes = append(nodes, node{})
	}
	return nodes
}

func main() {
	for _, n := range extend(extend(make([]node, 1), 2), 3) {
		fmt.Println(n.child, n.visits)
	}
}
