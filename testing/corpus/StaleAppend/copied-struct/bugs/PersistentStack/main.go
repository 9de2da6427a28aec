// Older versions of the stack should never change, but a push after a pop rewrites the top of the original.

package main

import "fmt"

type stack[T any] struct {
	items []T
}

func (s stack[T]) push(item T) stack[T] {
	return stack[T]{append(s.items, item)} // want: StaleAppend
}

func (s stack[T]) pop() stack[T] {
	return stack[T]{s.items[:len(s.items)-1]}
}

func main() {
	original := stack[string]{[]string{"a", "b", "c"}}
	edited := original.pop().push("z") // want: StaleAppend
	fmt.Println(original.items, edited.items)
}
