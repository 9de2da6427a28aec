// The saved header is restored after appends that only wrote beyond its end.

package main

import "fmt"

var accepted []int

func importAll(amounts []int) bool {
	saved := accepted
	for _, a := range amounts {
		if a < 0 {
			accepted = saved
			return false
		}
		accepted = append(accepted, a)
	}
	return true
}

func main() {
	fmt.Println(importAll([]int{5, 6, 7}), importAll([]int{8, -1}), importAll([]int{9}))
	fmt.Println(accepted)
}
