// Short rows should be padded to the table's width, but only the loop variable grows.

package main

import (
	"fmt"
	"slices"
)

func pad(rows [][]string, width int) {
	for _, row := range rows {
		if len(row) < width {
			row = append(row, slices.Repeat([]string{"-"}, width-len(row))...) // want: DiscardedAppend
		}
	}
}

func main() {
	rows := [][]string{{"a", "b", "c"}, {"d"}}
	pad(rows, 3)
	fmt.Println(rows[0], rows[1])
}
