// The value receiver appends to a capped slice in its copy and returns that copy.

package main

import "fmt"

type bouquet struct{ stems []string }

func (b bouquet) with(stem string) bouquet {
	n := len(b.stems)
	b.stems = append(b.stems[:n:n], stem)
	return b
}

func main() {
	base := bouquet{}.with("fern").with("ivy").with("moss")
	fmt.Println(base.with("rose"), base.with("iris"), base)
}
