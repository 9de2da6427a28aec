// The buffer is made with room for the whole body, so the header view still points into it after the append.

package main

import "fmt"

func envelope(body []byte) []byte {
	buf := make([]byte, 0, 2+len(body))
	buf = append(buf, 0, 0)
	header := buf[:2]
	buf = append(buf, body...)
	header[1] = byte(len(body))
	return buf
}

func main() {
	fmt.Println(envelope([]byte{4, 5, 6}))
}
