// Every call builds the defaults anew, so the two extensions have no array in common.

package main

import "fmt"

func defaults(colour bool) []string {
	settings := []string{"a4", "300dpi"}
	if colour {
		settings = append(settings, "rgb")
	}
	return settings
}

func main() {
	photo := append(defaults(true), "jpeg")
	letter := append(defaults(true), "pdf")
	fmt.Println(photo, letter)
}
