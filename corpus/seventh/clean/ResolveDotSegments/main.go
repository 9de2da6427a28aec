// The stack is popped and pushed in place, and no older version of it is kept.

package main

import "fmt"

func resolve(segments []string) []string {
	var stack []string
	for _, s := range segments {
		switch s {
		case ".":
		case "..":
			if len(stack) > 0 {
				stack = stack[:len(stack)-1]
			}
		default:
			stack = append(stack, s)
		}
	}
	return stack
}

func main() {
	fmt.Println(resolve([]string{"usr", "lib", "..", ".", "bin", "env"}))
}
