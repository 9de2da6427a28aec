// Tickets should be split into two lanes, but both lanes start from one preallocated array and overwrite each other.

package main

import "fmt"

func main() {
	tickets := []int{11, 24, 37, 42, 58}
	empty := make([]int, 0, len(tickets))
	odd, even := empty, empty
	for _, t := range tickets {
		if t%2 == 1 {
			odd = append(odd, t) // want: StaleAppend
		} else {
			even = append(even, t) // want: StaleAppend
		}
	}
	fmt.Println(odd, even)
}
