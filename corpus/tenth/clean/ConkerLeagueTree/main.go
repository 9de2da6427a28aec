// The link is written through the element pointer before the append that may move the nodes.

package main

import "fmt"

type node struct{ wins, left, right int }

type league struct{ nodes []node }

func (l *league) add(wins int) {
	at := 0
	for at < len(l.nodes) {
		n := &l.nodes[at]
		if wins < n.wins {
			if n.left == 0 {
				n.left = len(l.nodes)
			}
			at = n.left
		} else {
			if n.right == 0 {
				n.right = len(l.nodes)
			}
			at = n.right
		}
	}
	l.nodes = append(l.nodes, node{})
	l.nodes[at].wins = wins
}

func main() {
	l := &league{}
	for _, wins := range []int{6, 2, 9, 4} {
		l.add(wins)
	}
	fmt.Println(l.nodes)
}
