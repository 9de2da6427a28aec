// The pop also caps the slice, so the push goes to a new array and the saved path is restored intact.

package main

import "fmt"

var cwd = []string{"srv", "app", "logs"}

func peek(sibling string) {
	saved := cwd
	defer func() { cwd = saved }()
	up := len(cwd) - 1
	cwd = cwd[:up:up]
	cwd = append(cwd, sibling)
	fmt.Println("in", cwd)
}

func main() {
	peek("cache")
	fmt.Println("back in", cwd)
}
