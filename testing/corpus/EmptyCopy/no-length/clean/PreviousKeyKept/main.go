// The destination starts with no length, but is extended before the copy.

package main

import "fmt"

type keyring struct {
	active   []byte
	previous []byte
}

func (k *keyring) rotate(fresh []byte) {
	saved := make([]byte, 0, 16)
	if len(k.active) > cap(saved) {
		saved = make([]byte, len(k.active))
	} else {
		saved = saved[:len(k.active)]
	}
	copy(saved, k.active)
	k.previous = saved
	k.active = append(k.active[:0], fresh...)
}

func main() {
	k := &keyring{}
	k.rotate([]byte{1, 2, 3})
	k.rotate([]byte{4, 5, 6})
	fmt.Println(k.active, k.previous)
}
