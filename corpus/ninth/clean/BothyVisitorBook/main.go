// The book only ever grows at its end, so a read-only snapshot of it stays as it was.

package main

import "fmt"

type book struct{ entries []string }

func (b *book) sign(name string) {
	b.entries = append(b.entries, name)
}

func (b *book) snapshot() []string {
	return b.entries
}

func main() {
	b := &book{make([]string, 0, 8)}
	b.sign("una")
	b.sign("vik")
	before := b.snapshot()
	b.sign("wyn")
	after := b.snapshot()
	fmt.Println(before, "then", after[len(before):])
}
