// Each closure owns the slice it captured, and what it returns is only ever extended past its end.

package main

import "fmt"

func gate() func(string) []string {
	passed := make([]string, 0, 8)
	return func(ewe string) []string {
		passed = append(passed, ewe)
		return passed
	}
}

func main() {
	upper, lower := gate(), gate()
	early := upper("Dot")
	other := lower("Fay")
	late := upper("Meg")
	fmt.Println(early, other, late)
}
