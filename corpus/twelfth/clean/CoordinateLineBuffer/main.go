// The buffer is made with a length but cut to zero for every line, and each line is printed before the next.

package main

import (
	"fmt"
	"strconv"
)

func appendPoint(dst []byte, x, y int64) []byte {
	dst = strconv.AppendInt(dst, x, 10)
	dst = append(dst, ',')
	return strconv.AppendInt(dst, y, 10)
}

func main() {
	buf := make([]byte, 16)
	for _, x := range []int64{120, 7, 33} {
		line := appendPoint(buf[:0], x, x*x)
		fmt.Println(string(line))
	}
}
