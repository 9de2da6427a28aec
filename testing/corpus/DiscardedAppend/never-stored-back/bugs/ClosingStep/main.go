// The steps should end with close, but it is appended after the result has already been chosen.

package main

import "fmt"

func steps(empty bool) []string {
	steps := []string{"open"}
	defer func() {
		steps = append(steps, "close") // want: DiscardedAppend
	}()
	if empty {
		return steps
	}
	steps = append(steps, "read")
	return steps
}

func main() {
	fmt.Println(steps(true), steps(false))
}
