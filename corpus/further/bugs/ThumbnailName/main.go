// The photo should be converted to a file with a new extension, but the source name gets that extension too.

package main

import (
	"bytes"
	"fmt"
)

func withExtension(name []byte, from, to string) []byte {
	stem := bytes.TrimSuffix(name, []byte(from))
	return append(stem, to...) // want: StaleAppend
}

func main() {
	source := []byte("beach.raw")
	target := withExtension(source, ".raw", ".png") // want: StaleAppend
	fmt.Println("convert", string(source), string(target))
}
