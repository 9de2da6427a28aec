// The helper appends through a pointer to the slice, so the caller sees every factor.

package main

import "fmt"

func factor(n, from int, out *[]int) {
	for d := from; d <= n; d++ {
		if n%d == 0 {
			*out = append(*out, d)
			factor(n/d, d, out)
			return
		}
	}
}

func main() {
	var factors []int
	factor(360, 2, &factors)
	fmt.Println(factors)
}
