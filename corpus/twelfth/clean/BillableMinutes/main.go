// The loop's copy is rounded up only to work out the bill, and the calls themselves are meant to stay as they are.

package main

import "fmt"

type call struct{ minutes int }

func bill(calls []call, rate int) int {
	total := 0
	for _, c := range calls {
		if c.minutes < 3 {
			c.minutes = 3
		}
		total += c.minutes * rate
	}
	return total
}

func main() {
	calls := make([]call, 2)
	calls[0].minutes = 1
	calls[1].minutes = 10
	fmt.Println(bill(calls, 2), calls[0].minutes)
}
