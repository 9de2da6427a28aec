// The helper extends its parameter and then stores it in the report, where the caller reads it.

package main

import "fmt"

type report struct{ faults []string }

func check(r *report, faults []string, fuel int) {
	if fuel < 20 {
		faults = append(faults, "low fuel")
	}
	r.faults = faults
}

func main() {
	r := &report{}
	check(r, append(make([]string, 0, 4), "worn tyre"), 5)
	fmt.Println(len(r.faults), r.faults)
}
