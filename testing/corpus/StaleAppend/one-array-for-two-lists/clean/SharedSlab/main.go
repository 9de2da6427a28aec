// Both lists live in one array, but each is capped to its own half.

package main

import "fmt"

func main() {
	marks := []int{72, 31, 88, 45, 60}
	n := len(marks)
	slab := make([]int, 2*n)
	passed := slab[0:0:n]
	failed := slab[n : n : 2*n]
	for _, m := range marks {
		if m >= 50 {
			passed = append(passed, m)
		} else {
			failed = append(failed, m)
		}
	}
	fmt.Println(passed, failed)
}
