// The table should start with the count and sum of the answers, but they are added up in the array it has outgrown.

package main

import "fmt"

func tabulate(answers []int) []int {
	table := []int{0, 0}
	totals := table[:2]
	for _, a := range answers {
		table = append(table, a) // want: StaleAlias
		totals[0]++              // want: StaleAlias
		totals[1] += a           // want: StaleAlias
	}
	return table
}

func main() {
	fmt.Println(tabulate([]int{4, 5, 3}))
}
