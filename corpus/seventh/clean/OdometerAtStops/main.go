// The one zero from make is the reading at the start, on which the later readings build.

package main

import "fmt"

func readings(legs []int) []int {
	km := make([]int, 1, len(legs)+1)
	for i, leg := range legs {
		km = append(km, km[i]+leg)
	}
	return km
}

func main() {
	fmt.Println(readings([]int{12, 30, 7}))
}
