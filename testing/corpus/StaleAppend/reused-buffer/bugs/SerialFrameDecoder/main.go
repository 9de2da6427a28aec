// Every decoded frame should keep its bytes, but a control frame is stored without a copy and the next frame overwrites it.

package main

import (
	"fmt"
	"slices"
)

type decoder struct {
	current []byte
	data    [][]byte
	control [][]byte
	dropped []int
	escaped bool
}

func (d *decoder) feed(chunk []byte) {
	for i := range chunk {
		c := chunk[i]
		if d.escaped {
			d.current = append(d.current, c) // want: StaleAppend
			d.escaped = false
			continue
		}
		switch c {
		case '^':
			d.escaped = true
		case ';':
			if len(d.current) == 0 {
				continue
			}
			if len(d.current) > 12 {
				d.dropped = append(d.dropped, len(d.current))
			} else if d.current[0] == '!' {
				d.control = append(d.control, d.current[1:])
			} else {
				d.data = append(d.data, slices.Clone(d.current))
			}
			d.current = d.current[:0]
		default:
			d.current = append(d.current, c) // want: StaleAppend
		}
	}
}

func main() {
	d := &decoder{current: make([]byte, 0, 32)}
	for _, chunk := range []string{"t=21;h=", "40;!reset;", "p=10^;13;"} {
		d.feed([]byte(chunk)) // want: StaleAppend
	}
	for _, frame := range d.data {
		fmt.Println("data", string(frame))
	}
	for _, frame := range d.control {
		fmt.Println("control", string(frame))
	}
	fmt.Println(d.dropped)
}
