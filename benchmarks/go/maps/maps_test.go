package maps

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"goslice/benchmarks/inputs"
)

type cell struct{ row, column int }

type data struct {
	keys           []int
	words          []string
	text           string
	byNumber, made map[int]int
	byWord         map[string]int
	byCell         map[cell]int
	result         int
}

func sized(b *testing.B, body func(d *data)) {
	for _, size := range []int{16, 65536} {
		d := &data{byNumber: map[int]int{}, byWord: map[string]int{}, byCell: map[cell]int{}}
		for i := range size {
			d.keys = append(d.keys, inputs.Scatter(i))
			d.words = append(d.words, strconv.FormatInt(int64(d.keys[i]), 36))
		}
		d.text = strings.Join(d.words, " ")
		order := make([]int, size)
		for i := range order {
			order[i] = i
		}
		slices.SortFunc(order, func(a, b int) int { return d.keys[a] - d.keys[b] })
		for _, i := range order {
			d.byNumber[d.keys[i]] = i
			d.byWord[d.words[i]] = i
			d.byCell[cell{d.keys[i], 1}] = i
		}
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				body(d)
			}
		})
	}
}

func BenchmarkFillInts(b *testing.B) {
	sized(b, func(d *data) {
		d.made = map[int]int{}
		for _, key := range d.keys {
			d.made[key] = key
		}
	})
}

func BenchmarkGetInts(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, key := range d.keys {
			sum += d.byNumber[key]
		}
		d.result = sum
	})
}

func BenchmarkLookUpHalfMissing(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, key := range d.keys {
			if value, ok := d.byNumber[key&^1]; ok {
				sum += value
			}
		}
		d.result = sum
	})
}

func BenchmarkGetStrings(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, word := range d.words {
			sum += d.byWord[word]
		}
		d.result = sum
	})
}

func BenchmarkCountStrings(b *testing.B) {
	sized(b, func(d *data) {
		for _, word := range d.words {
			d.byWord[word]++
		}
	})
}

func BenchmarkCountSubstrings(b *testing.B) {
	sized(b, func(d *data) {
		at := 0
		for _, word := range d.words {
			d.byWord[d.text[at:at+len(word)]]++
			at += len(word) + 1
		}
	})
}

func BenchmarkDeleteAndSet(b *testing.B) {
	sized(b, func(d *data) {
		for _, key := range d.keys {
			delete(d.byNumber, key)
			d.byNumber[key] = key
		}
	})
}

func BenchmarkGetStructs(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, key := range d.keys {
			sum += d.byCell[cell{key, 1}]
		}
		d.result = sum
	})
}

func BenchmarkRangeMap(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for key, value := range d.byNumber {
			sum += key ^ value
		}
		d.result = sum
	})
}
