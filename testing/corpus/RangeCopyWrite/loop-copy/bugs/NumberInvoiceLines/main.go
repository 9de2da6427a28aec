// The lines should be numbered across all invoices, but the numbers are written to copies in the inner loop.

package main

import "fmt"

type line struct {
	number int
}

func number(invoices [][]line, limit int) {
	next := 1
all:
	for _, lines := range invoices {
		for _, l := range lines {
			if next > limit {
				break all
			}
			l.number = next // want: RangeCopyWrite
			next++
		}
	}
}

func main() {
	first, second := make([]line, 2), make([]line, 1)
	number([][]line{first, second}, 99)
	fmt.Println(first[0].number, first[1].number, second[0].number)
}
