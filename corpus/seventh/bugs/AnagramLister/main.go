// All six orders of the letters should be printed, but removing one letter shifts the letters that the loop has yet to try.

package main

import "fmt"

func anagrams(word string, letters []string) {
	if len(letters) == 0 {
		fmt.Println(word)
		return
	}
	for i := range letters {
		next := word + letters[i]
		anagrams(next, append(letters[:i], letters[i+1:]...)) // want: StaleAppend
	}
}

func main() {
	anagrams("", []string{"t", "e", "a"})
}
