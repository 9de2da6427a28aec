// Two appends start from one base, but they are on different branches and only one of them runs.

package main

import "fmt"

func order(base []string, morning bool) []string {
	var full []string
	if morning {
		full = append(base, "coffee")
	} else {
		full = append(base, "tea")
	}
	return append(full, "bill")
}

func main() {
	base := append(make([]string, 0, 8), "toast", "jam")
	full := order(base, true)
	fmt.Println(base, full)
}
