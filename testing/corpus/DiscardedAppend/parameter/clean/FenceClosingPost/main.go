// The parameter is extended for the function's own use, and the caller is not meant to see the extra post.

package main

import "fmt"

func gaps(posts []int, length int) []int {
	posts = append(posts, length)
	var out []int
	for i := 1; i < len(posts); i++ {
		out = append(out, posts[i]-posts[i-1])
	}
	return out
}

func main() {
	posts := append(make([]int, 0, 8), 0, 3, 7)
	fmt.Println(gaps(posts, 12), gaps(posts, 9), posts)
}
