// The finished row is copied into the previous row's own array, so the two rows never share one.

package main

import "fmt"

func common(a, b string) int {
	prev := make([]int, len(b)+1)
	row := make([]int, 1, len(b)+1)
	for i := 0; i < len(a); i++ {
		row = row[:1]
		for j := 0; j < len(b); j++ {
			if a[i] == b[j] {
				row = append(row, prev[j]+1)
			} else {
				row = append(row, max(prev[j+1], row[j]))
			}
		}
		prev = append(prev[:0], row...)
	}
	return prev[len(b)]
}

func main() {
	fmt.Println(common("ABCBDAB", "BDCABA"))
}
