// The count's place is remembered as an offset and written in the grown buffer.

package main

import "fmt"

func message(out []byte, words []string) []byte {
	slot := len(out)
	out = append(out, '0')
	for _, w := range words {
		out = append(append(out, ' '), w...)
	}
	out[slot] = byte('0' + len(words))
	return out
}

func main() {
	fmt.Println(string(message(nil, []string{"arriving", "tuesday"})))
}
