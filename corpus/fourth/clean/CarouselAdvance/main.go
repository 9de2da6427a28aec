// The first slide is saved as a value before the others shift over it.

package main

import "fmt"

func advance(slides []string) []string {
	first := slides[0]
	slides = append(slides[:0], slides[1:]...)
	return append(slides, first)
}

func main() {
	slides := []string{"sea", "hill", "town"}
	slides = advance(slides)
	slides = advance(slides)
	fmt.Println(slides)
}
