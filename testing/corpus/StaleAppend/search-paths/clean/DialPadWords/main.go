// Siblings share the prefix's spare slot, but each finished word is kept as a string, which is a copy.

package main

import "fmt"

var words []string

func spell(prefix []byte, keys []string) {
	if len(keys) == 0 {
		words = append(words, string(prefix))
		return
	}
	for _, letter := range []byte(keys[0]) {
		spell(append(prefix, letter), keys[1:])
	}
}

func main() {
	spell(nil, []string{"ab", "de", "gh"})
	fmt.Println(words)
}
