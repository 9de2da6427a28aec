// Each subgroup caps its parent's checks at their length before adding its own.

package main

import "fmt"

type gate struct{ checks []string }

func (g *gate) sub(check string) *gate {
	n := len(g.checks)
	return &gate{append(g.checks[:n:n], check)}
}

func main() {
	hall := &gate{append(make([]string, 0, 8), "ticket", "bag")}
	abroad := hall.sub("passport")
	lounge := hall.sub("card")
	hall.checks = append(hall.checks, "scan")
	fmt.Println(hall.checks, abroad.checks, lounge.checks)
}
