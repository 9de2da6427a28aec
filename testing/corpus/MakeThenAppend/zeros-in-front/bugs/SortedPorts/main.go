// The ports should be listed in order, but the list was made with a length and starts with three zeros.

package main

import (
	"fmt"
	"slices"
)

func ports(services map[string]int) []int {
	ports := make([]int, len(services)) // want: MakeThenAppend
	for _, port := range services {
		ports = append(ports, port) // want: MakeThenAppend
	}
	slices.Sort(ports)
	return ports
}

func main() {
	fmt.Println(ports(map[string]int{"web": 80, "ssh": 22, "dns": 53}))
}
