// bytes.Fields limits each word's capacity to its length, so a suffix is never written over the next word.

package main

import (
	"bytes"
	"fmt"
)

func disguise(word []byte) []byte {
	vowel := max(0, bytes.IndexAny(word, "aeiou"))
	return append(append(word[vowel:], word[:vowel]...), "ay"...)
}

func main() {
	phrase := []byte("meet at the swings")
	words := bytes.Fields(phrase)
	for i, word := range words {
		words[i] = disguise(word)
	}
	fmt.Println(string(bytes.Join(words, []byte(" "))))
	fmt.Println(string(phrase))
}
