package slices

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"goslice/benchmarks/inputs"
)

type data struct {
	numbers, target, made []int
	octets                []byte
	words                 []string
	grid                  [][]int
	result                int
}

func rotate[T any](s []T) {
	first := s[0]
	for i := 1; i < len(s); i++ {
		s[i-1] = s[i]
	}
	s[len(s)-1] = first
}

func sized(b *testing.B, body func(d *data)) {
	for _, size := range []int{16, 65536} {
		d := &data{target: make([]int, size)}
		for i := range size {
			d.numbers = append(d.numbers, inputs.Scatter(i))
			d.octets = append(d.octets, byte(inputs.Scatter(i)))
			d.words = append(d.words, strconv.Itoa(inputs.Scatter(i)))
		}
		d.grid = slices.Collect(slices.Chunk(d.numbers, int(math.Sqrt(float64(size)))))
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				body(d)
			}
		})
	}
}

func BenchmarkIndexInts(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for i := 0; i < len(d.numbers); i++ {
			sum += d.numbers[i]
		}
		d.result = sum
	})
}

func BenchmarkIndexByLong(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for i := 0; i < len(d.numbers); i++ {
			sum += d.numbers[i]
		}
		d.result = sum
	})
}

func BenchmarkIndexStrings(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for i := 0; i < len(d.words); i++ {
			sum += len(d.words[i])
		}
		d.result = sum
	})
}

func BenchmarkSetInts(b *testing.B) {
	sized(b, func(d *data) {
		for i := 0; i < len(d.target); i++ {
			d.target[i] = i
		}
	})
}

func BenchmarkRangeInts(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, v := range d.numbers {
			sum += v
		}
		d.result = sum
	})
}

func BenchmarkRangeBytes(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, v := range d.octets {
			sum += int(v)
		}
		d.result = sum
	})
}

func BenchmarkRangeWithIndex(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for i, v := range d.numbers {
			sum += i ^ v
		}
		d.result = sum
	})
}

func BenchmarkRangeStrings(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, word := range d.words {
			sum += len(word)
		}
		d.result = sum
	})
}

func BenchmarkReslice(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for rest := d.numbers; len(rest) > 0; rest = rest[1:] {
			sum += rest[0]
		}
		d.result = sum
	})
}

func BenchmarkWindows(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for i := 0; i+4 <= len(d.numbers); i++ {
			sum += d.numbers[i : i+4][3]
		}
		d.result = sum
	})
}

func BenchmarkCopyInts(b *testing.B) {
	sized(b, func(d *data) {
		d.result = copy(d.target, d.numbers)
	})
}

func BenchmarkAppendAllInts(b *testing.B) {
	sized(b, func(d *data) {
		d.made = append([]int(nil), d.numbers...)
	})
}

func BenchmarkGenericCode(b *testing.B) {
	sized(b, func(d *data) {
		rotate(d.target)
		rotate(d.octets)
		rotate(d.words)
	})
}

func BenchmarkSliceOfSlices(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for row := 0; row < len(d.grid); row++ {
			for column := 0; column < len(d.grid); column++ {
				sum += d.grid[row][column]
			}
		}
		d.result = sum
	})
}
