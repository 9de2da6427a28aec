// Each column should hold one cell per row, but the columns are made with a length and then appended to.

package main

import "fmt"

func transpose(rows [][]int, width int) [][]int {
	columns := make([][]int, width)
	for c := 0; c < width; c++ {
		columns[c] = make([]int, len(rows)) // want: MakeThenAppend
		for _, row := range rows {
			columns[c] = append(columns[c], row[c]) // want: MakeThenAppend
		}
	}
	return columns
}

func main() {
	fmt.Println(transpose([][]int{{1, 2}, {3, 4}}, 2))
}
