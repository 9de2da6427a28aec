// Repeat visits should be counted, but the map points into arrays that the list of pages has outgrown.

package main

import "fmt"

type page struct{ visits int }

func main() {
	pages := []page{{}}
	byPath := map[string]*page{"/": &pages[0]}
	for _, path := range []string{"/", "/faq", "/", "/"} {
		if _, ok := byPath[path]; !ok {
			pages = append(pages, page{})       // want: StaleAlias
			byPath[path] = &pages[len(pages)-1] // want: StaleAlias
		}
		byPath[path].visits++ // want: StaleAlias
	}
	fmt.Println(pages[0].visits, pages[1].visits)
}
