// The result should hold one length per word, but it is made with a length and starts with as many zeros.

package main

import "fmt"

func transform[T, R any](in []T, f func(T) R) []R {
	out := make([]R, len(in)) // want: MakeThenAppend
	for _, v := range in {
		out = push(out, f(v)) // want: MakeThenAppend
	}
	return out
}

func push[R any](list []R, v R) []R {
	return append(list, v) // want: MakeThenAppend
}

func main() {
	fmt.Println(transform([]string{"a", "four", "to"}, func(w string) int { return len(w) }))
}
