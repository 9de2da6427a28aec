// The LZ78 pairs should expand to aababcadabd, but two phrases that extend the same phrase end in the same letter.

package main

import "fmt"

type expander struct {
	phrases [][]byte
	out     []byte
}

func (e *expander) pair(index int, letter byte) {
	phrase := append(e.phrases[index], letter) // want: StaleAppend
	e.phrases = append(e.phrases, phrase)
	e.out = append(e.out, phrase...)
}

func main() {
	e := &expander{phrases: [][]byte{nil}}
	indexes, letters := []int{0, 1, 2, 1, 2}, "abcdd"
	for i, index := range indexes {
		e.pair(index, letters[i]) // want: StaleAppend
	}
	fmt.Println(string(e.out))
}
