package main

import (
	"fmt"
	"io"
	"unsafe"
)

type entry[K, V any] struct {
	Key   K
	Value V
}

type table[K, V any] struct {
	last entry[K, V]
	all  []entry[K, V]
}

// recordGenerics writes the size, zero value and growth of some instances, and what copies and comparisons make of a
// struct or a pointer in them.
func recordGenerics(out io.Writer) {
	describe[entry[int, string]](out)
	describe[entry[uint8, bool]](out)
	describe[entry[[]int, point]](out)
	describe[table[string, point]](out)
	describe[table[color, *point]](out)

	p := point{1, 2}
	values := []entry[int, point]{{1, p}}
	pointers := []entry[int, *point]{{1, &p}}
	var kept, other table[int, point]
	kept.last = values[0]
	other = kept
	kept.last.Value.X, p.X = 3, 4
	seen := map[entry[int, point]]int{{1, point{1, 2}}: 5}
	fmt.Fprintln(out, values, *pointers[0].Value, other, other.last == values[0], seen[values[0]])
}

func describe[T any](out io.Writer) {
	var zero T
	var grown []T
	for range 40 {
		grown = append(grown, zero)
	}
	fmt.Fprintf(out, "%#v %d %d\n", zero, unsafe.Sizeof(zero), cap(*onHeap(grown)))
}
