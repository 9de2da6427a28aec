// Sorting records the calls that Go's sorts make, and the order in which they leave equal elements.
//
// A line holds a sort, a comparison, a pattern, a length, and a digest of every call and of the result. The input is
// made again from the pattern and the length.
package main

import (
	"fmt"
	"math"
	"slices"
	"sort"
)

type item struct{ key, position int }

type run struct {
	items      []item
	comparison string
	digest     uint64

	// For the adversary, which fixes keys only as they are compared.
	fixed, candidate int
	keys             []int
}

func (r *run) note(values ...int) {
	for _, value := range values {
		r.digest = r.digest*1000003 + uint64(value)
	}
}

func (r *run) before(a, b item) bool {
	r.note(1, a.position, b.position)
	switch r.comparison {
	case "lessOrEqual":
		return a.key <= b.key
	case "erratic":
		return r.digest>>20&1 == 0
	case "adversary":
		return r.obstruct(a.position, b.position)
	}
	return a.key < b.key
}

// obstruct is McIlroy's adversary: it makes every pivot a bad one, and so drives a quicksort to its fallback.
func (r *run) obstruct(a, b int) bool {
	open := math.MaxInt32
	if r.keys[a] == open && r.keys[b] == open {
		r.fixed++
		if a == r.candidate {
			r.keys[a] = r.fixed
		} else {
			r.keys[b] = r.fixed
		}
	}
	if r.keys[a] == open {
		r.candidate = a
	} else if r.keys[b] == open {
		r.candidate = b
	}
	return r.keys[a] < r.keys[b]
}

func (r *run) compare(a, b item) int {
	if r.before(a, b) {
		return -1
	}
	return 0
}

func (r *run) Len() int           { return len(r.items) }
func (r *run) Less(i, j int) bool { return r.before(r.items[i], r.items[j]) }
func (r *run) Swap(i, j int) {
	r.note(2, i, j)
	r.items[i], r.items[j] = r.items[j], r.items[i]
}

func key(pattern string, i, n int) int {
	scattered := int(uint64(i+n+1) * uint64(i+7) * 0x9E3779B97F4A7C15 >> 44)
	switch pattern {
	case "few":
		return scattered % 5
	case "ascending":
		return i / 3
	case "descending":
		return n - i
	case "nearly":
		if scattered%40 == 0 {
			return scattered / 40 % n
		}
		return i
	case "hill":
		return min(i, n-i)
	case "saw":
		return i % 17
	}
	return scattered % (n + 1)
}

func (r *run) sort(name string) {
	switch name {
	case "Sort":
		sort.Sort(r)
	case "Reverse":
		sort.Sort(sort.Reverse(r))
	case "Stable":
		sort.Stable(r)
	case "Slice":
		sort.Slice(r.items, r.Less)
	case "SliceStable":
		sort.SliceStable(r.items, r.Less)
	case "SortFunc":
		slices.SortFunc(r.items, r.compare)
	case "SortStableFunc":
		slices.SortStableFunc(r.items, r.compare)
	case "IsSorted":
		if sort.IsSorted(r) {
			r.note(3)
		}
	case "Floats":
		floats := make([]float64, len(r.items))
		for i, each := range r.items {
			floats[i] = []float64{0, math.Copysign(0, -1), 1, math.NaN(), -1}[each.key%5]
		}
		slices.Sort(floats)
		for _, each := range floats {
			r.note(int(math.Float64bits(each) >> 52))
		}
	}
}

func main() {
	for _, name := range []string{
		"Sort", "Reverse", "Stable", "Slice", "SliceStable", "SortFunc", "SortStableFunc", "IsSorted", "Floats",
	} {
		for _, comparison := range []string{"less", "lessOrEqual", "erratic", "adversary"} {
			for _, pattern := range []string{"scattered", "few", "ascending", "descending", "nearly", "hill", "saw"} {
				if comparison != "less" && (name == "Floats" || comparison != "lessOrEqual" && pattern != "few") {
					continue
				}
				for _, n := range []int{0, 1, 2, 12, 13, 21, 41, 49, 50, 64, 137, 700} {
					r := &run{comparison: comparison, keys: slices.Repeat([]int{math.MaxInt32}, n)}
					for i := range n {
						r.items = append(r.items, item{key(pattern, i, n), i})
					}
					r.sort(name)
					for _, each := range r.items {
						r.note(each.position)
					}
					fmt.Printf("%s\t%s\t%s\t%d\t%x\n", name, comparison, pattern, n, r.digest)
				}
			}
		}
	}
}
