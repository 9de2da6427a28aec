// Commas should be escaped, but the output grows faster than the input is read and overwrites what is still to come.

package main

import "fmt"

func escape(text []byte) []byte {
	out := text[:0]
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == ',' {
			out = append(out, '%') // want: StaleAppend
		}
		out = append(out, c) // want: StaleAppend
	}
	return out
}

func main() {
	fmt.Println(string(escape(append(make([]byte, 0, 16), "a,bc"...))))
}
