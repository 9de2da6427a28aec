// The finished word is printed before the rest of the buffer is slid down over it.

package main

import (
	"bytes"
	"fmt"
)

func main() {
	var pending []byte
flashes:
	for _, burst := range []string{"fo", "g/ro", "cks/sl", "ow/"} {
		pending = append(pending, burst...)
		for {
			word, rest, found := bytes.Cut(pending, []byte("/"))
			if !found {
				continue flashes
			}
			fmt.Println(string(word))
			pending = append(pending[:0], rest...)
		}
	}
}
