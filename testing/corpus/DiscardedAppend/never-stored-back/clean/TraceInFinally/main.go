// The last append on each path looks unused, but the finally block reads it.

package main

import "fmt"

func divide(a, b int) int {
	trace := []string{"start"}
	defer func() { fmt.Println(trace) }()
	if b == 0 {
		trace = append(trace, "refused")
		return 0
	}
	trace = append(trace, "divided")
	return a / b
}

func main() {
	fmt.Println(divide(6, 0), divide(6, 3))
}
