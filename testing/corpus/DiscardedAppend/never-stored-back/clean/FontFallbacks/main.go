// A local hides the shared list while it is built, and is then assigned to it.

package main

import "fmt"

var settings struct{ fonts []string }

func defaults() []string { return []string{"serif"} }

func configure(extra string) {
	fonts := defaults()
	if extra != "" {
		fonts = append(fonts, extra)
	}
	settings.fonts = fonts
}

func main() {
	configure("emoji")
	fmt.Println(settings.fonts)
}
