// One buffer is reused for every row, and only each row's length outlives the iteration.

package main

import "fmt"

func appendRow(dst []byte, cells []string) []byte {
	for i, cell := range cells {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = append(dst, cell...)
	}
	return dst
}

func main() {
	var buf []byte
	var lengths []int
	for _, row := range [][]string{{"id", "name"}, {"7", "io"}} {
		buf = appendRow(buf[:0], row)
		fmt.Println(string(buf))
		lengths = append(lengths, len(buf))
	}
	fmt.Println(lengths)
}
