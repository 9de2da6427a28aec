// The stem is filled to exactly the capacity it was made with, so both extensions allocate.

package main

import "fmt"

func bounds(table, row []byte) {
	stem := make([]byte, 0, len(table)+1+len(row))
	stem = append(stem, table...)
	stem = append(stem, '/')
	stem = append(stem, row...)
	low := append(stem, '0')
	high := append(stem, '9')
	fmt.Println(string(low), string(high))
}

func main() {
	bounds([]byte("users"), []byte("ann"))
}
