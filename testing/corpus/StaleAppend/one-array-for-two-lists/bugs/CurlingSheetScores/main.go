// Each sheet should collect its own scores, but all the rows were filled with one preallocated slice.

package main

import "fmt"

func main() {
	blank := make([]int, 0, 8)
	sheets := make([][]int, 2)
	for i := range sheets {
		sheets[i] = blank
	}
	for end, points := range []int{2, 5, 1, 3} {
		sheets[end%2] = append(sheets[end%2], points) // want: StaleAppend
	}
	fmt.Println(sheets)
}
