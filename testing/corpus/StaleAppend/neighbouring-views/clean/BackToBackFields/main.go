// The value is encoded into the room that follows the key, so the two share a buffer without overlapping.

package main

import "fmt"

type marshaler interface {
	appendTo(dst []byte) []byte
}

type id byte

func (n id) appendTo(dst []byte) []byte {
	return append(dst, 'i', byte(n))
}

func put(key, value marshaler) {
	k := key.appendTo(make([]byte, 0, 32))
	v := value.appendTo(k[len(k):])
	fmt.Println(k, v)
}

func main() {
	put(id(1), id(2))
}
