// Sibling calls share the buffer, but each spelling is turned into a string before it is kept.

package main

import "fmt"

var spellings []string

func spell(code []byte, beats int) {
	if beats == 0 {
		spellings = append(spellings, string(code))
		return
	}
	spell(append(code, '.'), beats-1)
	if beats >= 2 {
		spell(append(code, '-'), beats-2)
	}
}

func main() {
	spell(make([]byte, 0, 8), 4)
	for _, s := range spellings {
		fmt.Println(s)
	}
}
