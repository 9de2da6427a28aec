// The week's average should cover every day, but picking out the frosty days has overwritten the first readings.

package main

import "fmt"

func below(readings []int, limit int) []int {
	kept := readings[:0]
	for i := 0; i < len(readings); i++ {
		if readings[i] < limit {
			kept = append(kept, readings[i]) // want: StaleAppend
		}
	}
	return kept
}

func main() {
	week := []int{6, 4, -2, 3, -5}
	frosty := len(below(week, 0)) // want: StaleAppend
	total := 0
	for _, t := range week {
		total += t
	}
	fmt.Println(frosty, total/len(week), week)
}
