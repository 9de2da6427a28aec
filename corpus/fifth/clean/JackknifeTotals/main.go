// Each trial is assembled in a scratch slice that is summed before the next one reuses it.

package main

import "fmt"

func without(scratch []int, values []int, i int) []int {
	return append(append(scratch[:0], values[:i]...), values[i+1:]...)
}

func main() {
	values := []int{6, 7, 9, 2}
	var rest []int
	for i := range values {
		rest = without(rest, values, i)
		total := 0
		for _, v := range rest {
			total += v
		}
		fmt.Println(rest, total)
	}
}
