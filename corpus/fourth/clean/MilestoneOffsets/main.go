// The one made element is the offset of the start, and each append builds on the one before.

package main

import "fmt"

func offsets(legs []int) []int {
	at := make([]int, 1, len(legs)+1)
	for _, leg := range legs {
		at = append(at, at[len(at)-1]+leg)
	}
	return at
}

func main() {
	fmt.Println(offsets([]int{4, 7, 2}))
}
