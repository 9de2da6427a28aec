// The index keeps positions, so each pointer is taken from the slice as it is after the append.

package main

import "fmt"

type line struct{ quantity int }

func merge(scans []string) []line {
	var lines []line
	position := map[string]int{}
	for _, sku := range scans {
		if _, ok := position[sku]; !ok {
			position[sku] = len(lines)
			lines = append(lines, line{})
		}
		l := &lines[position[sku]]
		l.quantity++
	}
	return lines
}

func main() {
	for _, l := range merge([]string{"tea", "jam", "tea", "oil", "tea"}) {
		fmt.Println(l.quantity)
	}
}
