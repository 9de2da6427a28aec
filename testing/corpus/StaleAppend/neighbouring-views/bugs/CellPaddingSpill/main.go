// Short cells should be padded for display, but the padding runs over the cells that follow in the same line.

package main

import (
	"fmt"
	"strings"
)

func cells(line []byte) [][]byte {
	var found [][]byte
	start := 0
	for i := range line {
		if line[i] == ',' {
			found = append(found, line[start:i])
			start = i + 1
		}
	}
	return append(found, line[start:])
}

func render(lines []string, width int) []string {
	var rows []string
	for _, line := range lines {
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if line == "END" {
			break
		}
		var row []byte
		for i, cell := range cells([]byte(line)) {
			if i > 0 {
				row = append(row, '|')
			}
			if len(cell) > width {
				row = append(row, cell[:width-1]...)
				row = append(row, '~')
				continue
			}
			for len(cell) < width {
				cell = append(cell, '.') // want: StaleAppend
			}
			row = append(row, cell...)
		}
		rows = append(rows, string(row))
	}
	return rows
}

func main() {
	lines := []string{"# stock", "apple,green,large", "fig,purple,small", "END"}
	for _, row := range render(lines, 5) {
		fmt.Println(row)
	}
}
