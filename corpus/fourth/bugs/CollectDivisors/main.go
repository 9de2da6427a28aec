// The caller should receive every divisor, but the recursion only extends its own copies of the header.

package main

import "fmt"

func collect(n, d int, found []int) {
	if d > n {
		return
	}
	if n%d == 0 {
		found = append(found, d) // want: DiscardedAppend
	}
	collect(n, d+1, found)
}

func main() {
	var found []int
	collect(12, 1, found) // want: DiscardedAppend
	fmt.Println(found)
}
