// Each page is capped at its own end, so the caller may append a marker to it.

package main

import "fmt"

type catalogue struct{ seeds []string }

func (c *catalogue) page(start, size int) []string {
	end := min(start+size, len(c.seeds))
	return c.seeds[start:end:end]
}

func main() {
	c := &catalogue{[]string{"borage", "chard", "dill", "endive", "fennel"}}
	for start := 0; start < len(c.seeds); start += 2 {
		rows := c.page(start, 2)
		if start+2 < len(c.seeds) {
			rows = append(rows, "(more)")
		}
		fmt.Println(rows)
	}
}
