// The collected letters are handed over and the box restarts from nil, so later posts cannot touch them.

package main

import "fmt"

type box struct{ letters []string }

func (b *box) post(letter string) { b.letters = append(b.letters, letter) }

func (b *box) collect() []string {
	defer func() { b.letters = nil }()
	return b.letters
}

func main() {
	b := &box{}
	for _, l := range []string{"bill", "card", "form"} {
		b.post(l)
	}
	sack := b.collect()
	b.post("note")
	fmt.Println(sack, b.letters)
}
