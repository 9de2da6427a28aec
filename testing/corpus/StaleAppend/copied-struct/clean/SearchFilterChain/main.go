// The value receiver shares its terms, but each derived search is turned into text before the next is made.

package main

import (
	"fmt"
	"strconv"
	"strings"
)

type search struct {
	index string
	terms []string
	size  int
}

func (s search) with(term string) search {
	s.terms = append(s.terms, term)
	return s
}

func (s *search) text() string {
	return s.index + "?" + strings.Join(s.terms, "&") + "#" + strconv.Itoa(s.size)
}

func facets(plan string, colours []string) []string {
	var urls []string
	base := search{index: "shoes"}
	base = base.with("stock")
	base = base.with("adult")
	switch plan {
	case "full":
		base.size = 100
	case "trial":
		base = base.with("sample")
		base.size = 5
	default:
		return nil
	}
	for _, colour := range colours {
		if colour == "" {
			continue
		}
		narrowed := base.with(colour)
		urls = append(urls, narrowed.text())
	}
	return append(urls, base.text())
}

func main() {
	for _, plan := range []string{"full", "none", "trial"} {
		fmt.Println(plan, facets(plan, []string{"red", "", "tan"}))
	}
}
