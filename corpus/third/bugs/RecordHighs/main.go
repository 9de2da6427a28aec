// The record highs should be shown beside the full series, but they are collected in place and the series is damaged.

package main

import "fmt"

func highs(series []int) []int {
	if len(series) == 0 {
		return series
	}
	out := series[:1]
	for i := 1; i < len(series); i++ {
		if series[i] > out[len(out)-1] {
			out = append(out, series[i]) // want: StaleAppend
		}
	}
	return out
}

func main() {
	series := []int{12, 9, 15, 11, 18}
	records := highs(series) // want: StaleAppend
	fmt.Println(records, "of", series)
}
