// The summary should end with the count of hidden findings, but that line is added after the result was stored.

package main

import (
	"fmt"
	"strconv"
)

type summary struct {
	lines []string
	clean bool
}

func summarise(widths []int, limit int) *summary {
	result := &summary{}
	var lines []string
	hidden := 0
	for i, width := range widths {
		if width <= 80 {
			continue
		}
		if len(lines) == limit {
			hidden++
			continue
		}
		lines = append(lines, "line "+strconv.Itoa(i+1))
	}
	result.lines = lines
	result.clean = len(lines) == 0
	if hidden > 0 {
		lines = append(lines, strconv.Itoa(hidden)+" more") // want: DiscardedAppend
	}
	return result
}

func main() {
	s := summarise([]int{90, 10, 95, 120, 81}, 2)
	fmt.Println(s.clean, s.lines)
}
