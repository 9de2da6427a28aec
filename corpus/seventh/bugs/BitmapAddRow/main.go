// The top row should get a lit pixel, but it is written through a view taken before the bitmap grew.

package main

import "fmt"

func addRow(pixels []int, width int) []int {
	return append(pixels, make([]int, width)...)
}

func main() {
	pixels := []int{0, 0, 0, 0, 0, 0}
	topRow := pixels[:3]
	pixels = addRow(pixels, 3) // want: StaleAlias
	topRow[1] = 9              // want: StaleAlias
	fmt.Println(pixels)
}
