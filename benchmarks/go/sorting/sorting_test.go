package sorting

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"testing"

	"goslice/benchmarks/inputs"
)

type item struct{ key, position int }

type data struct {
	numbers, digits     []int
	sorted, sortedAgain []int
	words               []string
	items               []item
	result              int
	holds               bool
}

func sized(b *testing.B, body func(d *data)) {
	for _, size := range []int{16, 65536} {
		d := &data{}
		for i := range size {
			d.numbers = append(d.numbers, inputs.Scatter(i))
			d.digits = append(d.digits, d.numbers[i]%10)
			d.words = append(d.words, strconv.FormatInt(int64(d.numbers[i]), 36))
			d.items = append(d.items, item{d.numbers[i], i})
		}
		d.sorted = slices.Sorted(slices.Values(d.numbers))
		d.sortedAgain = slices.Clone(d.sorted)
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				body(d)
			}
		})
	}
}

func BenchmarkSortInts(b *testing.B) {
	sized(b, func(d *data) {
		slices.Sort(slices.Clone(d.numbers))
	})
}

func BenchmarkSortStrings(b *testing.B) {
	sized(b, func(d *data) {
		slices.Sort(slices.Clone(d.words))
	})
}

func BenchmarkSortRecords(b *testing.B) {
	sized(b, func(d *data) {
		slices.SortFunc(slices.Clone(d.items), func(a, b item) int { return cmp.Compare(a.key, b.key) })
	})
}

func BenchmarkBinarySearch(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, key := range d.numbers {
			index, _ := slices.BinarySearch(d.sorted, key)
			sum += index
		}
		d.result = sum
	})
}

func BenchmarkIndexOfInt(b *testing.B) {
	sized(b, func(d *data) {
		d.result = slices.Index(d.numbers, d.numbers[len(d.numbers)-1])
	})
}

func BenchmarkIndexOfString(b *testing.B) {
	sized(b, func(d *data) {
		d.result = slices.Index(d.words, d.words[len(d.words)-1])
	})
}

func BenchmarkIsSorted(b *testing.B) {
	sized(b, func(d *data) {
		d.holds = slices.IsSorted(d.sorted)
	})
}

func BenchmarkCompareInts(b *testing.B) {
	sized(b, func(d *data) {
		d.result = slices.Compare(d.sorted, d.sortedAgain)
	})
}

func BenchmarkCompactInts(b *testing.B) {
	sized(b, func(d *data) {
		d.result = len(slices.Compact(slices.Clone(d.digits)))
	})
}

func BenchmarkMaxInt(b *testing.B) {
	sized(b, func(d *data) {
		d.result = slices.Max(d.numbers)
	})
}

func BenchmarkSortRecordsStably(b *testing.B) {
	sized(b, func(d *data) {
		slices.SortStableFunc(slices.Clone(d.items), func(a, b item) int { return cmp.Compare(a.key, b.key) })
	})
}

func BenchmarkSortByIndex(b *testing.B) {
	sized(b, func(d *data) {
		numbers := slices.Clone(d.numbers)
		sort.Slice(numbers, func(i, j int) bool { return numbers[i] < numbers[j] })
	})
}

func BenchmarkSortInterface(b *testing.B) {
	sized(b, func(d *data) {
		sort.Sort(sort.IntSlice(slices.Clone(d.numbers)))
	})
}
