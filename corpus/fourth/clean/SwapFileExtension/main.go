// The old extension is saved as a string before the new one is written over it.

package main

import (
	"bytes"
	"fmt"
)

func main() {
	name := []byte("notes.text")
	dot := bytes.IndexByte(name, '.')
	old := string(name[dot:])
	name = append(name[:dot], ".md"...)
	fmt.Println(string(name), "was", old)
}
