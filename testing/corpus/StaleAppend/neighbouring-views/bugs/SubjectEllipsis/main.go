// The preview should be shortened and the subject left whole, but the dots land in the middle of the subject.

package main

import "fmt"

func shorten(text []byte, max int) []byte {
	if len(text) <= max {
		return text
	}
	return append(text[:max-3], "..."...) // want: StaleAppend
}

func main() {
	subject := []byte("minutes of the spring meeting")
	preview := shorten(subject, 10) // want: StaleAppend
	fmt.Println(string(preview))
	fmt.Println(string(subject))
}
