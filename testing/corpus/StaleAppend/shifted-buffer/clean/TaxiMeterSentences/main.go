// The sentence is turned into a string before the rest of the buffer is shifted down over it.

package main

import (
	"bytes"
	"fmt"
)

type port struct{ buf []byte }

func (p *port) feed(chunk string) []string {
	p.buf = append(p.buf, chunk...)
	var sentences []string
	for {
		end := bytes.IndexByte(p.buf, ';')
		if end < 0 {
			return sentences
		}
		raw := p.buf[:end]
		sentences = append(sentences, string(raw))
		p.buf = append(p.buf[:0], p.buf[end+1:]...)
	}
}

func main() {
	p := &port{}
	fmt.Println(p.feed("hired;km=2;fa"))
	fmt.Println(p.feed("re=7;"))
}
