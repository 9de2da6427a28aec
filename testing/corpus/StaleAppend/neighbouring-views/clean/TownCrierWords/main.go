// Fields clips every word, so appending to one leaves the notice and the other words intact.

package main

import (
	"bytes"
	"fmt"
)

func main() {
	notice := []byte("hear ye market moved")
	words := bytes.Fields(notice)
	for i, w := range words {
		words[i] = append(w, '!', '!')
	}
	fmt.Printf("%s from %s\n", words, notice)
}
