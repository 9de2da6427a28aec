// One array is reused for formatting, but each ticket is converted to a string before the next.

package main

import (
	"fmt"
	"strconv"
)

func main() {
	var scratch [24]byte
	var tickets []string
	for n := int64(98); n <= 101; n++ {
		b := append(scratch[:0], 'T')
		b = strconv.AppendInt(b, n, 10)
		tickets = append(tickets, string(b))
	}
	fmt.Println(tickets)
}
