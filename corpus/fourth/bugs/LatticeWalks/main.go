// Every walk across the grid should be listed once, but the southward step overwrites the eastward one in stored walks.

package main

import "fmt"

func walks(moves []byte, east, south int) [][]byte {
	if east == 0 && south == 0 {
		return [][]byte{moves} // want: StaleAppend
	}
	var all [][]byte
	if east > 0 {
		all = append(all, walks(append(moves, 'E'), east-1, south)...) // want: StaleAppend
	}
	if south > 0 {
		all = append(all, walks(append(moves, 'S'), east, south-1)...) // want: StaleAppend
	}
	return all
}

func main() {
	for _, w := range walks(make([]byte, 0, 8), 2, 1) {
		fmt.Println(string(w))
	}
}
