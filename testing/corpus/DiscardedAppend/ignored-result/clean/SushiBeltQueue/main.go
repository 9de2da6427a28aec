// The appends deliberately fill the front of an array twice as long as the ring, so their result is not needed.

package main

import "fmt"

type belt struct {
	slots      []int
	head, size int
}

func (b *belt) put(plate int) {
	if b.size == len(b.slots) {
		wider := make([]int, max(2, 2*b.size))
		_ = append(append(wider[:0], b.slots[b.head:]...), b.slots[:b.head]...)
		b.slots, b.head = wider, 0
	}
	b.slots[(b.head+b.size)%len(b.slots)] = plate
	b.size++
}

func (b *belt) take() int {
	plate := b.slots[b.head]
	b.head = (b.head + 1) % len(b.slots)
	b.size--
	return plate
}

func main() {
	b := &belt{}
	b.put(1)
	b.put(2)
	fmt.Println(b.take())
	b.put(3)
	b.put(4)
	fmt.Println(b.take(), b.take(), b.take())
}
