// The single zero from make is the first prefix sum, which the appends build on.

package main

import "fmt"

func mileposts(reaches []int) []int {
	posts := make([]int, 1, len(reaches)+1)
	for i, miles := range reaches {
		posts = append(posts, posts[i]+miles)
	}
	return posts
}

func main() {
	posts := mileposts([]int{3, 8, 2, 6})
	fmt.Println(posts, posts[4]-posts[1])
}
