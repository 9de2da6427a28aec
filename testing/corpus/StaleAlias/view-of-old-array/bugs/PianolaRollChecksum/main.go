// The roll should begin with the checksum of its notes, but the reserved bytes are in the array that the writer outgrew.

package main

import "fmt"

type writer struct{ buf []byte }

func (w *writer) reserve(n int) []byte {
	w.buf = append(w.buf, make([]byte, n)...)
	return w.buf[len(w.buf)-n:]
}

func (w *writer) note(key, beats byte) {
	w.buf = append(w.buf, key, beats) // want: StaleAlias
}

func punch(keys []byte) []byte {
	w := &writer{}
	check := w.reserve(2)
	sum := 0
	for _, key := range keys {
		w.note(key, 1) // want: StaleAlias
		sum += int(key)
	}
	copy(check, []byte{byte(sum >> 8), byte(sum)}) // want: StaleAlias
	return w.buf
}

func main() {
	fmt.Println(punch([]byte{60, 64, 67, 72, 76}))
}
