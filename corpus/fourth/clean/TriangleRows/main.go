// Each row starts as a clone of the one before, so the rows already stored stay as they were.

package main

import (
	"fmt"
	"slices"
)

func main() {
	var rows [][]int
	var row []int
	for n := 0; n < 5; n++ {
		row = append(slices.Clone(row), 1)
		for k := n - 1; k > 0; k-- {
			row[k] += row[k-1]
		}
		rows = append(rows, row)
	}
	fmt.Println(rows)
}
