// Each column should widen to its longest cell, but the widths are written to the loop's copies.

package main

import "fmt"

type column struct{ width int }

type table struct{ columns []column }

func (t *table) measure(row []string) {
	for i, c := range t.columns {
		c.width = max(c.width, len(row[i])) // want: RangeCopyWrite
	}
}

func main() {
	t := &table{columns: make([]column, 2)}
	t.measure([]string{"leek", "march"})
	t.measure([]string{"parsnip", "may"})
	fmt.Println(t.columns[0].width, t.columns[1].width)
}
