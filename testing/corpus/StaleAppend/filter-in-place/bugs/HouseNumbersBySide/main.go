// The houses should be split into odd and even, but the first filter rewrites the list that the second one reads.

package main

import "fmt"

func side(houses []int, parity int) []int {
	kept := houses[:0]
	for _, h := range houses {
		if h%2 == parity {
			kept = append(kept, h) // want: StaleAppend
		}
	}
	return kept
}

func main() {
	street := []int{2, 3, 4, 7, 10}
	fmt.Println("odd", side(street, 1)) // want: StaleAppend
	fmt.Println("even", side(street, 0))
}
