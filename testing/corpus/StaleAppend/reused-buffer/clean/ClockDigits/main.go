// Both numbers are formatted into the same fixed array, but each becomes a string before the next is written.

package main

import (
	"fmt"
	"strconv"
)

type formatter struct {
	digits [20]byte
}

func (f *formatter) decimal(n int64) []byte {
	return strconv.AppendInt(f.digits[:0], n, 10)
}

func main() {
	f := &formatter{}
	hours := string(f.decimal(11))
	minutes := string(f.decimal(45))
	fmt.Println(hours, minutes)
}
