// Each cell is a view whose capacity ends with it, so padding a cell copies it first.

package main

import (
	"fmt"
	"strings"
)

func columns(line []byte) [][]byte {
	var found [][]byte
	start := 0
	for i := range line {
		if line[i] == ':' {
			found = append(found, line[start:i:i])
			start = i + 1
		}
	}
	return append(found, line[start:])
}

func align(lines []string, width int) []string {
	var rows []string
	var row []byte
	for _, line := range lines {
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if line == "." {
			break
		}
		row = row[:0]
		for i, cell := range columns([]byte(line)) {
			if i > 0 {
				row = append(row, '|')
			}
			if len(cell) > width {
				cell = append(cell[:width-1], '~')
			}
			for len(cell) < width {
				cell = append(cell, '_')
			}
			row = append(row, cell...)
		}
		rows = append(rows, string(row))
	}
	return rows
}

func main() {
	lines := []string{"# users", "root:0:administrator", "postmaster:12:mail", "."}
	for _, row := range align(lines, 6) {
		fmt.Println(row)
	}
}
