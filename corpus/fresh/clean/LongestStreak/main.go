// The parameter is extended for the helper's own use, and the caller never looks past its own length.

package main

import "fmt"

func longestRun(days []int) int {
	days = append(days, 0)
	best, run := 0, 0
	for _, d := range days {
		if d == 0 {
			best = max(best, run)
			run = 0
		} else {
			run++
		}
	}
	return best
}

func main() {
	days := append(make([]int, 0, 8), 1, 0, 1, 1)
	fmt.Println(longestRun(days), days)
}
