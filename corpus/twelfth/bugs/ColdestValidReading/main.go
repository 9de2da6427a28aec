// The coldest valid reading should be reported, but the zeros that make put in front are always lower.

package main

import (
	"fmt"
	"slices"
)

func coldest(readings []int) int {
	n := len(readings)
	valid := make([]int, n) // want: MakeThenAppend
	for _, r := range readings {
		if r > 100 {
			continue
		}
		valid = append(valid, r) // want: MakeThenAppend
	}
	return slices.Min(valid)
}

func main() {
	fmt.Println(coldest([]int{14, 999, 9, 17}))
}
