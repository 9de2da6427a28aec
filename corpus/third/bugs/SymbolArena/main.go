// A suffix should be added to the first symbol alone, but its view runs on into the arena and the second symbol is overwritten.

package main

import "fmt"

type arena struct{ data []byte }

func (a *arena) store(name string) []byte {
	start := len(a.data)
	a.data = append(a.data, name...)
	return a.data[start:]
}

func main() {
	a := &arena{make([]byte, 0, 64)}
	open := a.store("open")
	closing := a.store("close")
	wide := append(open, "64"...) // want: StaleAppend
	fmt.Println(string(wide), string(closing))
}
