// The list should hold 1 2 9 then 3 4, but the halves of a split node still share one array.

package main

import "fmt"

type node struct {
	items []int
	next  *node
}

func (n *node) add(v int) {
	if len(n.items) == 4 {
		n.split()
	}
	n.items = append(n.items, v) // want: StaleAppend
}

func (n *node) split() {
	mid := len(n.items) / 2
	n.next = &node{n.items[mid:], n.next}
	n.items = n.items[:mid] // want: StaleAppend
}

func main() {
	head := &node{items: make([]int, 0, 4)}
	for _, v := range []int{1, 2, 3, 4, 9} {
		head.add(v) // want: StaleAppend
	}
	for n := head; n != nil; n = n.next {
		fmt.Println(n.items)
	}
}
