// The format starts with four reserved zero bytes, which make supplies along with room for the rest.

package main

import "fmt"

const reserved = 4

func main() {
	magic := []byte{68, 73}
	body := []byte{1, 2, 3}
	file := make([]byte, reserved, reserved+len(magic)+len(body))
	file = append(file, magic...)
	file = append(file, body...)
	fmt.Println(file)
}
