// The size should read 640 by 480, but both numbers are formatted into the same fixed array.

package main

import (
	"fmt"
	"slices"
	"strconv"
)

type formatter struct {
	digits [20]byte
}

func (f *formatter) decimal(n int64) []byte {
	return strconv.AppendInt(f.digits[:0], n, 10) // want: StaleAppend
}

func join(width, height []byte) string {
	return string(slices.Concat(width, []byte{'x'}, height))
}

func main() {
	f := &formatter{}
	fmt.Println(join(f.decimal(640), f.decimal(480))) // want: StaleAppend
}
