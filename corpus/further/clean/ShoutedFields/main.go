// The fields of a line are cut with no spare capacity, so extending one cannot reach the next.

package main

import (
	"bytes"
	"fmt"
)

func main() {
	line := []byte("stop look listen")
	words := bytes.Fields(line)
	for i := 0; i < len(words); i++ {
		words[i] = append(words[i], "!!"...)
	}
	fmt.Println(string(bytes.Join(words, []byte{' '})))
	fmt.Println(string(line))
}
