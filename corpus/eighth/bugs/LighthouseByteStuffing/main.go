// Each flag byte should become a two-byte escape, but the output is written over the input and overtakes the reader.

package main

import "fmt"

const flag, escape = 126, 125

func stuff(frame []byte) []byte {
	out := frame[:0]
	i := 0
	for i < len(frame) {
		b := frame[i]
		i++
		if b == flag || b == escape {
			out = append(out, escape, b^32) // want: StaleAppend
		} else {
			out = append(out, b) // want: StaleAppend
		}
	}
	return out
}

func main() {
	fmt.Println(stuff([]byte{1, flag, 2, 3, 4}))
}
