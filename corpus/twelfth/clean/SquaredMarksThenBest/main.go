// Every made element is assigned by index before the summary is appended.

package main

import "fmt"

func main() {
	marks := []int{3, 7, 5}
	row := make([]int, len(marks))
	best := 0
	for i, m := range marks {
		row[i] = m * m
		best = max(best, row[i])
	}
	row = append(row, best)
	fmt.Println(row)
}
