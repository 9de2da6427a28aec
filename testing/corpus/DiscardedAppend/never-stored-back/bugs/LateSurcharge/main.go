// The bill should list the surcharge, but it is appended after the bill took its copy of the header.

package main

import "fmt"

type bill struct{ charges []int }

func issue(rent int, late bool) bill {
	charges := []int{rent}
	b := bill{charges}
	if late {
		charges = append(charges, 25) // want: DiscardedAppend
	}
	return b
}

func main() {
	fmt.Println(issue(600, true).charges)
}
