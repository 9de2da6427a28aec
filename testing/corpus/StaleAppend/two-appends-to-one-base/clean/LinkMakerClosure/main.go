// The closure reuses the room after the site name, but it returns a string copy of each link.

package main

import "fmt"

func main() {
	site := append(make([]byte, 0, 32), "/wiki/"...)
	linkTo := func(page string) string { return string(append(site, page...)) }
	from := linkTo("Moth")
	to := linkTo("Wasp")
	fmt.Println(from, to)
}
