// The whole samples are decoded to numbers before the odd byte is moved to the front of the carry buffer.

package main

import "fmt"

type decoder struct{ carry []byte }

func (d *decoder) samples(chunk []byte) []int {
	data := append(d.carry, chunk...)
	var values []int
	for len(data) >= 2 {
		values = append(values, int(data[0])<<8|int(data[1]))
		data = data[2:]
	}
	d.carry = append(d.carry[:0], data...)
	return values
}

func main() {
	d := &decoder{carry: make([]byte, 0, 16)}
	first := d.samples([]byte{0, 9, 1})
	second := d.samples([]byte{4, 0, 200, 2})
	fmt.Println(first, second, d.carry)
}
