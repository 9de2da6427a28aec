// Each tag should be kept as it was formatted, but the list holds the scratch buffer itself and every entry reads as the last.

package main

import "fmt"

type formatter struct{ scratch []byte }

func (f *formatter) format(word string) []byte {
	f.scratch = append(append(f.scratch[:0], '#'), word...) // want: StaleAppend
	return f.scratch
}

func main() {
	f := &formatter{make([]byte, 0, 32)}
	var tags [][]byte
	for _, word := range []string{"rain", "snow", "hail"} {
		tag := f.format(word)    // want: StaleAppend
		tags = append(tags, tag) // want: StaleAppend
	}
	for _, tag := range tags {
		fmt.Println(string(tag))
	}
}
