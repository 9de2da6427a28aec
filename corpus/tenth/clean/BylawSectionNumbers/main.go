// Sibling sections format their numbers into the same bytes, but each is kept only as a string.

package main

import (
	"fmt"
	"strconv"
)

func number(out []string, prefix []byte, fanout []int) []string {
	if len(fanout) == 0 {
		return out
	}
	for i := 1; i <= fanout[0]; i++ {
		label := strconv.AppendInt(prefix, int64(i), 10)
		out = number(append(out, string(label)), append(label, '.'), fanout[1:])
	}
	return out
}

func main() {
	fmt.Println(number(nil, make([]byte, 0, 16), []int{2, 3}))
}
