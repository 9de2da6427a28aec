// Every increase should become two stitches, but writing in place overtakes the stitches still to be read.

package main

import "fmt"

func expand(row []byte) []byte {
	out := row[:0]
	for i := 0; i < len(row); i++ {
		if c := row[i]; c == '+' {
			out = append(out, 'k', 'k') // want: StaleAppend
		} else {
			out = append(out, c) // want: StaleAppend
		}
	}
	return out
}

func main() {
	fmt.Println(string(expand([]byte("p+pop"))))
}
