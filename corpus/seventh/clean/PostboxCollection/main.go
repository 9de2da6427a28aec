// The letters are handed over and the field set to nil, so later letters go to a new array.

package main

import "fmt"

type postbox struct{ letters []string }

func (p *postbox) post(letter string) {
	p.letters = append(p.letters, letter)
}

func (p *postbox) collect() []string {
	sack := p.letters
	p.letters = nil
	return sack
}

func main() {
	p := &postbox{}
	p.post("bill")
	p.post("card")
	for _, letter := range p.collect() {
		p.post("re: " + letter)
	}
	fmt.Println(p.collect())
}
