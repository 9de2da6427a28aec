// The whole sequence should be collected, but each call extends only its own parameter and the caller sees nothing.

package main

import "fmt"

func collect(n int, steps []int) {
	steps = append(steps, n) // want: DiscardedAppend
	if n == 1 {
		return
	}
	if n%2 == 0 {
		collect(n/2, steps)
	} else {
		collect(3*n+1, steps)
	}
}

func main() {
	var steps []int
	collect(6, steps) // want: DiscardedAppend
	fmt.Println(steps)
}
