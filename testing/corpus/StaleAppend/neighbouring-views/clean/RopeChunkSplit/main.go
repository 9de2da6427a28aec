// A split leaves both chunks on one array, but the left one's capacity ends where the right one begins.

package main

import "fmt"

type chunk struct {
	text []byte
	next *chunk
}

type rope struct {
	first    *chunk
	rejected []int
}

func split(c *chunk) {
	mid := len(c.text) / 2
	c.next = &chunk{c.text[mid:], c.next}
	c.text = c.text[:mid:mid]
}

func (r *rope) insert(position int, letter byte) bool {
	c := r.first
	at := position
	for c != nil && at > len(c.text) {
		at -= len(c.text)
		c = c.next
	}
	if c == nil || at < 0 {
		r.rejected = append(r.rejected, position)
		return false
	}
	c.text = append(c.text, 0)
	copy(c.text[at+1:], c.text[at:])
	c.text[at] = letter
	if len(c.text) >= 6 {
		split(c)
	}
	return true
}

func main() {
	r := &rope{first: &chunk{nil, nil}}
	word := []byte("abcdefg")
	for i := range word {
		r.insert(i, word[i])
	}
	r.insert(1, '-')
	r.insert(40, '?')
	for c := r.first; c != nil; c = c.next {
		fmt.Println(string(c.text))
	}
	fmt.Println(r.rejected)
}
