// Every made element is set by index before the first one is repeated at the end.

package main

import "fmt"

func scaled(radii []int, factor int) []int {
	out := make([]int, len(radii))
	for i, r := range radii {
		out[i] = r * factor
	}
	return append(out, out[0])
}

func main() {
	fmt.Println(scaled([]int{2, 3, 5}, 10))
}
