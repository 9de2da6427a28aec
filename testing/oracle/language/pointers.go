package main

import (
	"fmt"
	"io"
	"math/rand"
)

type holder struct {
	small uint8
	wide  int
	at    point
	items []int
}

// recordPointers writes random steps on two pointers into slices that grow and a struct that is overwritten, each with
// its result and all that can then be seen.
func recordPointers(out io.Writer) {
	random := rand.New(rand.NewSource(2))
	h := &holder{items: make([]int, 2, 3)}
	other := make([]int, 3)
	var p, q *int
	var small *uint8
	var at *point
	var items *[]int
	var view *[2]int
	steps := []struct {
		name string
		run  func(i, v int) any
	}{
		{"element", func(i, v int) any { p = &h.items[i]; return *p }},
		{"otherElement", func(i, v int) any { p = &other[i]; return *p }},
		{"viewElement", func(i, v int) any { p = &view[i]; return *p }},
		{"field", func(i, v int) any { p = &h.wide; return *p }},
		{"nestedField", func(i, v int) any { p = &at.X; return *p }},
		{"variable", func(i, v int) any { p = &v; return *p }},
		{"swap", func(i, v int) any { p, q = q, p; return p == q }},
		{"write", func(i, v int) any { *p = v; return p == q }},
		{"take", func(i, v int) any { small, at, items = &h.small, &h.at, &h.items; return *small }},
		{"writeSmall", func(i, v int) any { *small = uint8(v); return *small }},
		{"writeStruct", func(i, v int) any { *at = point{v, i}; return *at }},
		{"append", func(i, v int) any { *items = append(*items, v); return len(*items) }},
		{"reslice", func(i, v int) any { other = h.items[i:]; return len(other) }},
		{"view", func(i, v int) any { view = (*[2]int)(other); return *view }},
		{"overwrite", func(i, v int) any { *h = holder{wide: v, items: other}; return *h }},
	}
	for range 1500 {
		step, i, v := steps[random.Intn(len(steps))], random.Intn(4), random.Intn(300)
		result := outcome(func() any { return step.run(i, v) })
		state := fmt.Sprint(*h, cap(h.items), other, view, outcome(func() any { return *q }))
		fmt.Fprintf(out, "%s\t%d\t%d\t%s\t%s\n", step.name, i, v, result, state)
	}
}
