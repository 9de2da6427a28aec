// Each chunk should yield its whole three-byte records, but saving the leftover overwrites the first record returned.

package main

import "fmt"

type splitter struct{ carry []byte }

func (s *splitter) records(chunk []byte) [][]byte {
	data := append(s.carry, chunk...)
	var whole [][]byte
	for len(data) >= 3 {
		whole = append(whole, data[:3])
		data = data[3:]
	}
	s.carry = append(s.carry[:0], data...) // want: StaleAppend
	return whole
}

func main() {
	s := &splitter{carry: make([]byte, 0, 64)}
	fmt.Println(s.records([]byte{1, 2, 3, 4}))
	fmt.Println(s.records([]byte{5, 6, 7, 8, 9, 10, 11}))
}
