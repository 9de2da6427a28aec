// Growing the outer slice moves only the row headers, so a row fetched earlier still writes to the table's cells.

package main

import "fmt"

func main() {
	table := [][]int{{0, 0}}
	totals := table[0]
	for day := 1; day <= 3; day++ {
		table = append(table, []int{day, day * 10})
		totals[0] += day
		totals[1] += day * 10
	}
	fmt.Println(table)
}
