// The helper appends through a pointer to the caller's slice, so the caller sees every problem.

package main

import "fmt"

func require(problems *[]string, name, value string) {
	if value == "" {
		*problems = append(*problems, name)
	}
}

func main() {
	problems := make([]string, 0, 4)
	require(&problems, "city", "")
	require(&problems, "street", "High St")
	require(&problems, "zip", "")
	fmt.Println(problems)
}
