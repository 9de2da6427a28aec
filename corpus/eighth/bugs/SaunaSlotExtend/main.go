// An overlapping slot should lengthen the one already booked, but only the loop's copy is lengthened.

package main

import "fmt"

type slot struct{ from, to int }

type diary struct{ slots []slot }

func (d *diary) book(from, to int) {
	for _, s := range d.slots {
		if from <= s.to && to >= s.from {
			s.from = min(s.from, from) // want: RangeCopyWrite
			s.to = max(s.to, to)       // want: RangeCopyWrite
			return
		}
	}
	d.slots = append(d.slots, slot{from, to})
}

func main() {
	d := &diary{}
	d.book(9, 11)
	d.book(15, 16)
	d.book(10, 13)
	fmt.Println(d.slots)
}
