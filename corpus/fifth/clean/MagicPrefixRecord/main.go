// The record is made with a length for its magic number and size, which are filled in around the appends.

package main

import "fmt"

func stamp(record []byte, size int) {
	copy(record, "RC")
	record[2] = byte(size)
}

func encode(fields []string) []byte {
	record := make([]byte, 3)
	for _, field := range fields {
		record = append(record, field...)
		record = append(record, 0)
	}
	stamp(record, len(record)-3)
	return record
}

func main() {
	fmt.Println(encode([]string{"ab", "c"}))
}
