// The snapshot should keep the text as it was, but typing after a backspace changes its last letter.

package main

import "fmt"

type editor struct {
	text []byte
}

func (e *editor) typeIn(letters string) {
	e.text = append(e.text, letters...) // want: StaleAppend
}

func (e *editor) backspace() {
	e.text = e.text[:len(e.text)-1]
}

func (e *editor) snapshot() []byte {
	return e.text
}

func main() {
	e := &editor{}
	e.typeIn("cart")
	before := e.snapshot()
	e.backspace()
	e.typeIn("d") // want: StaleAppend
	fmt.Println(string(before), string(e.snapshot()))
}
