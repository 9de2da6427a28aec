// The longest rising chain should be 1 2 3 8 9, but a later chain that extends the same one replaces its 8 with 4.

package main

import "fmt"

func longest(sizes []int) []int {
	chains := make([][]int, len(sizes))
	best := 0
	for i, size := range sizes {
		var base []int
		for j := 0; j < i; j++ {
			if sizes[j] < size && len(chains[j]) > len(base) {
				base = chains[j]
			}
		}
		chains[i] = append(base, size) // want: StaleAppend
		if len(chains[i]) > len(chains[best]) {
			best = i
		}
	}
	return chains[best]
}

func main() {
	fmt.Println(longest([]int{1, 2, 3, 8, 4, 9}))
}
