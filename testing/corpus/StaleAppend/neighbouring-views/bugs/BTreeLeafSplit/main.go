// A split should leave two independent leaves, but an insertion into the left one overwrites the first key of the right.

package main

import "fmt"

type leaf struct {
	keys []int
	next *leaf
}

type index struct {
	first      *leaf
	duplicates []int
	splits     int
}

func (t *index) split(n *leaf) {
	mid := len(n.keys) / 2
	n.next = &leaf{n.keys[mid:], n.next}
	n.keys = n.keys[:mid]
	t.splits++
}

func (t *index) insert(key int) bool {
	if key < 0 {
		return false
	}
	n := t.first
	for n.next != nil && n.next.keys[0] <= key {
		n = n.next
	}
	at := 0
	for at < len(n.keys) && n.keys[at] < key {
		at++
	}
	if at < len(n.keys) && n.keys[at] == key {
		t.duplicates = append(t.duplicates, key)
		return false
	}
	n.keys = append(n.keys, 0) // want: StaleAppend
	copy(n.keys[at+1:], n.keys[at:])
	n.keys[at] = key
	if len(n.keys) >= 4 {
		t.split(n)
	}
	return true
}

func main() {
	t := &index{first: &leaf{nil, nil}}
	for _, key := range []int{10, 20, 30, 20, 40, 15} {
		t.insert(key) // want: StaleAppend
	}
	for n := t.first; n != nil; n = n.next {
		fmt.Println(n.keys)
	}
	fmt.Println(t.splits, t.duplicates)
}
