package main

import (
	"cmp"
	"slices"
)

func init() {
	extend(sequences[uint8])
	extend(sequences[int])
	extend(sequences[string])
}

func sequences[T cmp.Ordered](m typed[T], op string, a []int) (result []int, known bool) {
	s := m.variables()
	switch op {
	case "concat":
		return m.assign(a[0], slices.Concat(s[a[1]], s[a[2]], s[a[3]])), true
	case "repeat":
		return m.assign(a[0], slices.Repeat(s[a[1]], a[2]/2-bit(a[2] < 0))), true
	case "appendSeq":
		return m.assign(a[0], slices.AppendSeq(s[a[1]], slices.Values(s[a[2]]))), true
	case "collect":
		return m.assign(a[0], slices.Collect(slices.Values(s[a[1]]))), true
	case "sorted":
		return m.assign(a[0], slices.Sorted(slices.Values(s[a[1]]))), true
	case "sortedFunc":
		descending := func(x, y T) int { return m.show(y) - m.show(x) }
		return m.assign(a[0], slices.SortedFunc(slices.Values(s[a[1]]), descending)), true
	case "sortedStableFunc":
		return m.assign(a[0], slices.SortedStableFunc(slices.Values(s[a[1]]), coarsely(m))), true
	case "all":
		for i, x := range slices.All(s[a[0]]) {
			result = append(result, i, m.show(x))
		}
	case "backward":
		for i, x := range slices.Backward(s[a[0]]) {
			result = append(result, i, m.show(x))
		}
	case "chunk":
		for part := range slices.Chunk(s[a[0]], a[1]) {
			result = append(result, len(part), cap(part), m.show(part[0]))
		}
	default:
		return nil, false
	}
	return []int{digest(result)}, true
}
