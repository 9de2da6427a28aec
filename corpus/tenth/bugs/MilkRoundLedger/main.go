// The row should read Elm Row,2,0,3, but the digits are formatted into a result that is thrown away.

package main

import (
	"fmt"
	"strconv"
)

func appendRow(dst []byte, street string, pints []int64) []byte {
	dst = append(dst, street...)
	for _, n := range pints {
		dst = append(dst, ',')
		strconv.AppendInt(dst, n, 10) // want: DiscardedAppend
	}
	return dst
}

func main() {
	fmt.Println(string(appendRow(nil, "Elm Row", []int64{2, 0, 3})))
}
