// Every row of the plot should gain a fence post at its end, but each post replaces the first plant of the next row.

package main

import (
	"bytes"
	"fmt"
)

type plot struct{ rows [][]byte }

func newPlot(height, width int) *plot {
	soil := bytes.Repeat([]byte("v"), height*width)
	p := &plot{rows: make([][]byte, height)}
	for y := 0; y < height; y++ {
		p.rows[y] = soil[y*width : (y+1)*width]
	}
	return p
}

func (p *plot) fence() {
	for y := range p.rows {
		p.rows[y] = append(p.rows[y], '|') // want: StaleAppend
	}
}

func main() {
	p := newPlot(3, 4)
	p.fence() // want: StaleAppend
	for _, row := range p.rows {
		fmt.Println(string(row))
	}
}
