// The key buffer is cut back to its prefix for each key, and only immutable strings leave the method.

package main

import "fmt"

type keyer struct {
	buf    []byte
	prefix int
}

func newKeyer(room string) *keyer {
	buf := append(make([]byte, 0, 64), room...)
	buf = append(buf, '/')
	return &keyer{buf, len(buf)}
}

func (k *keyer) key(peg string) string {
	k.buf = append(k.buf[:k.prefix], peg...)
	return string(k.buf)
}

func main() {
	k := newKeyer("foyer")
	from := k.key("100")
	to := k.key("300")
	fmt.Println(from, to)
}
