// Each record is a view of the reader's buffer, and the driver has finished with it before asking for the next.

package main

import "fmt"

type record struct {
	line  int
	cells []int
}

type reader struct {
	input []int
	cells []int
	line  int
}

func (r *reader) take() int {
	v := r.input[0]
	r.input = r.input[1:]
	return v
}

func (r *reader) next() record {
	r.cells = r.cells[:0]
	for v := r.take(); v != 0; v = r.take() {
		r.cells = append(r.cells, v)
	}
	r.line++
	return record{r.line, r.cells}
}

func main() {
	r := &reader{input: []int{3, 4, 0, 9, 1, 2, 0, 5, 0}}
	var widest []int
	for len(r.input) > 0 {
		rec := r.next()
		fmt.Println(rec.line, rec.cells)
		if len(rec.cells) > len(widest) {
			widest = append(widest[:0], rec.cells...)
		}
	}
	fmt.Println(widest)
}
