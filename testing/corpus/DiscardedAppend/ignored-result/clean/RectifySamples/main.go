// The appends are made for their effect: each replaces the sample just read, and the input is returned.

package main

import "fmt"

func rectify(samples []int) []int {
	out := samples[:0]
	for _, v := range samples {
		if v < 0 {
			out = append(out, -v)
		} else {
			out = append(out, v)
		}
	}
	return samples
}

func main() {
	fmt.Println(rectify([]int{3, -4, 8, -9}))
}
