// The one zero that make supplies is the distance to the first post, from which the running totals start.

package main

import "fmt"

type towpath struct{ posts []int }

func survey(legs []int) *towpath {
	t := &towpath{posts: make([]int, 1, len(legs)+1)}
	total := 0
	for _, leg := range legs {
		total += leg
		t.posts = append(t.posts, total)
	}
	return t
}

func (t *towpath) between(from, to int) int {
	return t.posts[max(from, to)] - t.posts[min(from, to)]
}

func main() {
	t := survey([]int{3, 5, 2, 7})
	fmt.Println(t.between(0, 2), t.between(4, 1))
}
