// The edit distance should be 3, but from the second row on the new row is built on top of the previous one.

package main

import "fmt"

func distance(a, b string) int {
	var prev, row []int
	for j := 0; j <= len(b); j++ {
		prev = append(prev, j)
	}
	for i := 1; i <= len(a); i++ {
		row = append(row[:0], i) // want: StaleAppend
		for j := 1; j <= len(b); j++ {
			swap := prev[j-1]
			if a[i-1] != b[j-1] {
				swap++
			}
			row = append(row, min(swap, prev[j]+1, row[j-1]+1)) // want: StaleAppend
		}
		prev = row
	}
	return prev[len(b)]
}

func main() {
	fmt.Println(distance("kitten", "sitting"))
}
