// The popped operands are a view of the stack, but they are used up before the result is pushed over them.

package main

import "fmt"

type till struct{ stack []int }

func (t *till) pop(n int) []int {
	rest := len(t.stack) - n
	operands := t.stack[rest:]
	t.stack = t.stack[:rest]
	return operands
}

func (t *till) key(k byte) {
	switch k {
	case '+':
		xs := t.pop(2)
		t.stack = append(t.stack, xs[0]+xs[1])
	case '~':
		xs := t.pop(2)
		t.stack = append(t.stack, xs[1], xs[0])
	default:
		t.stack = append(t.stack, int(k-'0'))
	}
}

func main() {
	t := &till{}
	for _, k := range []byte("934+~") {
		t.key(k)
	}
	fmt.Println(t.stack)
}
