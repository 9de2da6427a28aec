// The scan should join the parcel's trail, but the parcel is a copy taken from the map and never put back.

package main

import "fmt"

type parcel struct {
	weight int
	trail  []string
}

func scan(parcels map[string]parcel, code string, depot string) bool {
	p := parcels[code]
	if p.weight == 0 {
		return false
	}
	p.trail = append(p.trail, depot) // want: DiscardedAppend
	return true
}

func main() {
	parcels := map[string]parcel{}
	parcels["k7"] = parcel{3, []string{"leeds"}}
	fmt.Println(scan(parcels, "k7", "york"))
	fmt.Println(parcels["k7"].trail)
}
