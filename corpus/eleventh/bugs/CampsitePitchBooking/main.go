// The first free pitch should be booked, but the nested field is set on the loop's copy.

package main

import "fmt"

type booking struct{ nights int }

type pitch struct{ booking booking }

func main() {
	fields := [][]pitch{make([]pitch, 1), make([]pitch, 2)}
	fields[0][0].booking.nights = 7
search:
	for _, field := range fields {
		for _, p := range field {
			if p.booking.nights == 0 {
				p.booking.nights = 2 // want: RangeCopyWrite
				break search
			}
		}
	}
	fmt.Println(fields)
}
