// The line is split in two, and only the last part is extended, away from the first.

package main

import (
	"bytes"
	"fmt"
)

type header struct{ name, value []byte }

func parse(line []byte) header {
	i := bytes.IndexByte(line, ':')
	return header{line[:i], line[i+1:]}
}

func main() {
	h := parse(append(make([]byte, 0, 64), "Accept:gzip"...))
	value := append(h.value, ",br"...)
	fmt.Println(string(h.name), string(value))
}
