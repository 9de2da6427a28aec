// The record should end with its length, but the encoder's result is dropped.

package main

import "fmt"

func putVarint(buf []byte, n int) []byte {
	for n >= 128 {
		buf = append(buf, byte(n%128+128))
		n /= 128
	}
	return append(buf, byte(n))
}

func main() {
	record := make([]byte, 0, 16)
	record = putVarint(record, 300)
	record = append(record, "ok"...)
	putVarint(record, len(record)) // want: DiscardedAppend
	fmt.Println(record)
}
