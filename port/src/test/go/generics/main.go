// Generic functions and types, at numbers, structs and named types.
package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

type pair[K comparable, V any] struct {
	Key   K
	Value V
}

type queue[T any] struct{ items []T }

func (q *queue[T]) push(v T) { q.items = append(q.items, v) }

func (q *queue[T]) pop() (v T, ok bool) {
	if len(q.items) == 0 {
		return
	}
	v, q.items = q.items[0], q.items[1:]
	return v, true
}

func mapped[S ~[]E, E, R any](s S, f func(E) R) (out []R) {
	for _, v := range s {
		out = append(out, f(v))
	}
	return
}

func sum[T ~uint8 | ~float64 | ~string](values ...T) (total T) {
	for _, v := range values {
		total += v
	}
	return
}

func describe[T fmt.Stringer](v T) string { return v.String() }

type level uint8

func (l level) String() string { return "level " + strconv.Itoa(int(l)) }

func main() {
	var bytes queue[byte]
	var pairs queue[pair[string, [2]int]]
	bytes.push(200)
	pairs.push(pair[string, [2]int]{"a", [2]int{1, 2}})
	fmt.Println(bytes.pop())
	fmt.Println(pairs.pop())
	fmt.Println(pairs.pop())
	fmt.Println(sum[level](200, 100), sum(0.5, 2), sum("a", "b"), mapped([]level{1, 2}, describe))

	big := []uint64{1 << 63, 1, 1<<64 - 1}
	slices.SortFunc(big, cmp.Compare)
	people := []pair[string, int]{{"b", 1 << 40}, {"a", 2}}
	slices.SortFunc(people, func(a, b pair[string, int]) int { return a.Value - b.Value })
	fmt.Printf("%v %v %T\n", big, people, people)
}
