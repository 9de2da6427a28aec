// The old key should be kept for rollback, but it is copied into a slice that has capacity and no length.

package main

import (
	"fmt"
	"slices"
)

type keyring struct {
	active   []byte
	previous []byte
}

func (k *keyring) rotate(fresh []byte) {
	if len(k.active) > 0 {
		saved := make([]byte, 0, len(k.active))
		copy(saved, k.active) // want: EmptyCopy
		k.previous = saved
	}
	k.active = slices.Clone(fresh)
}

func main() {
	k := &keyring{}
	k.rotate([]byte{1, 2, 3})
	k.rotate([]byte{4, 5, 6})
	fmt.Println(k.active, k.previous)
}
