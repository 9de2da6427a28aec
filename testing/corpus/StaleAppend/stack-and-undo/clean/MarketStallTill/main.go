// The popped operands are a view of the stack, but they are added up before the total is pushed over them.

package main

import "fmt"

type till struct{ stack []int }

func (t *till) pop(n int) []int {
	cut := len(t.stack) - n
	top := t.stack[cut:]
	t.stack = t.stack[:cut]
	return top
}

func (t *till) run(keys []int) {
	for _, key := range keys {
		if key < 0 {
			operands := t.pop(-key)
			key = 0
			for _, v := range operands {
				key += v
			}
		}
		t.stack = append(t.stack, key)
	}
}

func main() {
	t := &till{}
	t.run([]int{100, 3, 4, 5, -3, 8, -2})
	fmt.Println(t.stack)
}
