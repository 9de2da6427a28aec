// The recursion threads its result through, and each query's hits are printed before the buffer is reused.

package main

import "fmt"

type node struct {
	key         int
	left, right *node
}

func collect(n *node, lo, hi int, out []int) []int {
	if n == nil {
		return out
	}
	out = collect(n.left, lo, hi, out)
	if lo <= n.key && n.key <= hi {
		out = append(out, n.key)
	}
	return collect(n.right, lo, hi, out)
}

type index struct {
	root *node
	hits []int
}

func (x *index) between(lo, hi int) []int {
	x.hits = collect(x.root, lo, hi, x.hits[:0])
	return x.hits
}

func main() {
	x := &index{root: &node{5, &node{2, nil, nil}, &node{8, &node{6, nil, nil}, nil}}}
	low := x.between(1, 6)
	fmt.Println(low)
	count := len(low)
	high := x.between(6, 9)
	fmt.Println(high, count+len(high))
}
