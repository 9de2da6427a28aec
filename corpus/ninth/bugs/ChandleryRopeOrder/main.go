// The order should collect its lines, but the method has a value receiver and extends a copy.

package main

import "fmt"

type order struct {
	boat  string
	lines []string
}

func (o order) add(rope string, metres int) bool {
	if metres <= 0 {
		return false
	}
	o.lines = append(o.lines, fmt.Sprintf("%s x%d", rope, metres)) // want: DiscardedAppend
	return true
}

func main() {
	o := order{boat: "wren"}
	fmt.Println(o.add("hemp", 12), o.add("sisal", 0))
	fmt.Println(o.boat, o.lines)
}
