// The loop's copy shares its slice field's array with the element, so the write through it is kept.

package main

import "fmt"

type runner struct{ splits []int }

func main() {
	runners := make([]runner, 2)
	runners[0].splits = []int{61, 64}
	runners[1].splits = []int{58, 66}
	for _, r := range runners {
		r.splits[0] = 0
	}
	fmt.Println(runners[0].splits, runners[1].splits)
}
