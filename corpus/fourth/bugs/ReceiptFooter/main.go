// The receipt should end with its footer, but the helper's result is ignored.

package main

import "fmt"

func field(out []byte, text string) []byte {
	return append(append(out, text...), '/')
}

func main() {
	receipt := make([]byte, 0, 32)
	receipt = field(receipt, "soup")
	field(receipt, "thanks") // want: DiscardedAppend
	fmt.Println(string(receipt))
}
