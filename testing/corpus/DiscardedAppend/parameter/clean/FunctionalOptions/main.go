// Each option only extends its parameter, but it returns the result and the loop threads it through.

package main

import "fmt"

type option func([]string) []string

func flag(name string) option {
	return func(line []string) []string { return append(line, name) }
}

func command(program string, options []option) []string {
	line := append(make([]string, 0, 8), program)
	for _, o := range options {
		line = o(line)
	}
	return line
}

func main() {
	options := []option{flag("-r"), flag("-v")}
	fmt.Println(command("cp", options), command("rm", options))
}
