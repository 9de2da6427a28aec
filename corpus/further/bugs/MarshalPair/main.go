// The key and the value should be encoded separately, but both are encoded into one scratch buffer and compare equal.

package main

import (
	"bytes"
	"fmt"
)

type marshaler interface {
	appendTo(dst []byte) []byte
}

type id byte

func (n id) appendTo(dst []byte) []byte {
	return append(dst, 'i', byte(n)) // want: StaleAppend
}

func put(key, value marshaler) {
	scratch := make([]byte, 0, 32)
	k := key.appendTo(scratch)
	v := value.appendTo(scratch) // want: StaleAppend
	fmt.Println(k, v, bytes.Equal(k, v))
}

func main() {
	put(id(1), id(2))
}
