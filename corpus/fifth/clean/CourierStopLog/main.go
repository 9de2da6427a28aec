// The van is a copy taken from the map, and is put back after its stops have grown.

package main

import "fmt"

type van struct {
	capacity int
	stops    []string
}

func visit(vans map[string]van, plate string, stop string) bool {
	v := vans[plate]
	if len(v.stops) >= v.capacity {
		return false
	}
	v.stops = append(v.stops, stop)
	vans[plate] = v
	return true
}

func main() {
	vans := map[string]van{}
	vans["k7"] = van{2, nil}
	for _, stop := range []string{"leeds", "york", "hull"} {
		fmt.Println(stop, visit(vans, "k7", stop))
	}
	fmt.Println(vans["k7"].stops)
}
