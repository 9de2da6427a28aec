// The single zero from make is the first offset, and each later one builds on it.

package main

import "fmt"

func offsets(headings []string) []int {
	starts := make([]int, 1, len(headings)+1)
	for _, h := range headings {
		starts = append(starts, starts[len(starts)-1]+len(h))
	}
	return starts
}

func main() {
	fmt.Println(offsets([]string{"id", "title", "due"}))
}
