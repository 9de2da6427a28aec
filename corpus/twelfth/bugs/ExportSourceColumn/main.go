// Every row should gain a source column, but only the loop variable is extended.

package main

import "fmt"

func addColumn(rows [][]string, cell string) {
	for _, row := range rows {
		row = append(row, cell) // want: DiscardedAppend
	}
}

func main() {
	rows := [][]string{{"bolt", "40"}, {"nut", "75"}}
	addColumn(rows, "depot")
	fmt.Println(rows)
}
