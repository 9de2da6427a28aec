// The shared options come from a function that builds a new slice on every call.

package main

import "fmt"

func common(duplex bool) []string {
	options := append(make([]string, 0, 8), "a4")
	if duplex {
		return append(options, "duplex")
	}
	return options
}

func main() {
	var jobs [][]string
	for _, tray := range []string{"upper", "lower"} {
		jobs = append(jobs, append(common(true), tray))
	}
	fmt.Println(jobs[0], jobs[1])
}
