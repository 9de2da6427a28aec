// The upper half is copied behind the new value before the lower half is extended over it.

package main

import "fmt"

func main() {
	heights := []int{15, 30, 60, 75}
	lower := heights[:2]
	upper := heights[2:]
	upper = append([]int{45}, upper...)
	heights = append(lower, upper...)
	fmt.Println(heights)
}
