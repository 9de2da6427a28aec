// The single made zero is the starting distance that the running total builds on.

package main

import "fmt"

func posts(stretches []int) []int {
	miles := make([]int, 1, len(stretches)+1)
	for i, s := range stretches {
		miles = append(miles, miles[i]+s)
	}
	return miles
}

func main() {
	fmt.Println(posts([]int{3, 5, 2}))
}
