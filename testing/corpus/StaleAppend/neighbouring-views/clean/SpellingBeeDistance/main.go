// Two rows share one array, and each is refilled with exactly as many cells as its half holds.

package main

import "fmt"

func distance(a, b []byte) int {
	n := len(b) + 1
	cells := make([]int, 2*n)
	above, row := cells[:n], cells[n:]
	for j := range above {
		above[j] = j
	}
	for i := range a {
		row = append(row[:0], i+1)
		for j := 1; j < n; j++ {
			swap := above[j-1]
			if a[i] != b[j-1] {
				swap++
			}
			row = append(row, min(swap, min(above[j], row[j-1])+1))
		}
		above, row = row, above
	}
	return above[n-1]
}

func main() {
	fmt.Println(distance([]byte("rhythm"), []byte("rithem")))
}
