// A full page gives its upper half to a new page by appending it there, and then reuses the room.

package main

import (
	"fmt"
	"slices"
)

type page struct {
	keys []int
	next *page
}

func (p *page) split() {
	mid := len(p.keys) / 2
	right := &page{next: p.next}
	right.keys = append(right.keys, p.keys[mid:]...)
	p.keys = p.keys[:mid]
	p.next = right
}

func (p *page) insert(key int) {
	if len(p.keys) == 4 {
		p.split()
	}
	if p.next != nil && key >= p.next.keys[0] {
		p.next.insert(key)
		return
	}
	at, _ := slices.BinarySearch(p.keys, key)
	p.keys = slices.Insert(p.keys, at, key)
}

func main() {
	head := &page{}
	for _, key := range []int{10, 20, 30, 40, 15, 35, 5} {
		head.insert(key)
	}
	for p := head; p != nil; p = p.next {
		fmt.Println(p.keys)
	}
}
