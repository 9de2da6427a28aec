// The helper builds a new prefix on every call, so the two bounds never share an array.

package main

import "fmt"

func rowPrefix(row byte) []byte {
	return append(make([]byte, 0, 16), 'r', row)
}

func main() {
	start := append(rowPrefix(7), 0)
	end := append(rowPrefix(7), 255)
	fmt.Println(start, end)
}
