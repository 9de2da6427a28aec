// The teaser should be cut at a space and the plaque stay whole, but the dots are written into the plaque's text.

package main

import (
	"bytes"
	"fmt"
)

type plaque struct{ text []byte }

func (p *plaque) teaser(width int) []byte {
	if len(p.text) <= width {
		return p.text
	}
	cut := bytes.LastIndexByte(p.text[:width], ' ')
	if cut < 0 {
		cut = width
	}
	return append(p.text[:cut], "..."...) // want: StaleAppend
}

func main() {
	p := &plaque{[]byte("Bronze kettle found under the old mill")}
	fmt.Println(string(p.teaser(16))) // want: StaleAppend
	fmt.Println(string(p.text))
}
