// The filter starts from a view with no capacity, so its first append leaves the input behind.

package main

import "fmt"

func ripe(ages []int) []int {
	out := ages[:0:0]
	for _, a := range ages {
		if a >= 5 {
			out = append(out, a)
		}
	}
	return out
}

func main() {
	ages := []int{1, 7, 2, 9}
	fmt.Println(ripe(ages), ages)
}
