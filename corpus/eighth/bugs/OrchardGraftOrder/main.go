// The in-order walk should list all the trees, but what the left subtree appends is thrown away.

package main

import "fmt"

func walk(tree []int, at int, listed []int) []int {
	if at >= len(tree) {
		return listed
	}
	walk(tree, 2*at+1, listed) // want: DiscardedAppend
	listed = append(listed, tree[at])
	return walk(tree, 2*at+2, listed)
}

func main() {
	fmt.Println(walk([]int{40, 20, 60, 10, 30, 50, 70}, 0, nil))
}
