// Only the lengths of the long words were intended, but one zero per word comes first.

package main

import "fmt"

func lengths(words []string) []int {
	out := make([]int, len(words)) // want: MakeThenAppend
	for _, w := range words {
		if len(w) > 3 {
			out = append(out, len(w)) // want: MakeThenAppend
		}
	}
	return out
}

func main() {
	fmt.Println(lengths([]string{"an", "orange", "tree"}))
}
