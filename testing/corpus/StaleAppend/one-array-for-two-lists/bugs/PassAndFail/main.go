// The marks should be split into two lists, but both lists are built in the same array.

package main

import "fmt"

func main() {
	marks := []int{72, 31, 88, 45, 60}
	empty := make([]int, 0, len(marks))
	passed, failed := empty, empty
	for _, m := range marks {
		if m >= 50 {
			passed = append(passed, m) // want: StaleAppend
		} else {
			failed = append(failed, m) // want: StaleAppend
		}
	}
	fmt.Println(passed, failed)
}
