// A full drawer should split into two independent ones, but filing a packet in the first overwrites the front of the second.

package main

import "fmt"

type drawer struct{ packets []int }

func (d *drawer) split() *drawer {
	mid := len(d.packets) / 2
	upper := &drawer{d.packets[mid:]}
	d.packets = d.packets[:mid]
	return upper
}

func (d *drawer) file(packet int) {
	d.packets = append(d.packets, packet) // want: StaleAppend
	for i := len(d.packets) - 1; i > 0 && d.packets[i-1] > packet; i-- {
		d.packets[i-1], d.packets[i] = d.packets[i], d.packets[i-1]
	}
}

func main() {
	lower := &drawer{[]int{10, 20, 30, 40}}
	upper := lower.split()
	lower.file(15) // want: StaleAppend
	fmt.Println(lower.packets, upper.packets)
}
