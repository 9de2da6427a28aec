// Each trial should drop one judge from the full panel, but dropping shifts the panel itself.

package main

import "fmt"

func without(scores []int, i int) []int {
	return append(scores[:i], scores[i+1:]...) // want: StaleAppend
}

func main() {
	scores := []int{6, 7, 9, 2}
	for i := range scores {
		total := 0
		rest := without(scores, i) // want: StaleAppend
		for _, score := range rest {
			total += score
		}
		fmt.Println(i, total)
	}
}
