package structs

import (
	"strconv"
	"testing"

	"goslice/benchmarks/inputs"
)

type point struct{ x, y int }

type data struct {
	points, target, made []point
	result               int
}

func sized(b *testing.B, body func(d *data)) {
	for _, size := range []int{16, 65536} {
		d := &data{target: make([]point, size)}
		for i := range size {
			d.points = append(d.points, point{inputs.Scatter(i), i})
		}
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				body(d)
			}
		})
	}
}

func BenchmarkAppendStructs(b *testing.B) {
	sized(b, func(d *data) {
		var made []point
		for i := range len(d.points) {
			made = append(made, point{i, i})
		}
		d.made = made
	})
}

func BenchmarkAppendRecords(b *testing.B) {
	sized(b, func(d *data) {
		var made []point
		for i := range len(d.points) {
			made = append(made, point{i, i})
		}
		d.made = made
	})
}

func BenchmarkRangeStructs(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, p := range d.points {
			sum += p.x
		}
		d.result = sum
	})
}

func BenchmarkRangeRecords(b *testing.B) {
	sized(b, func(d *data) {
		sum := 0
		for _, p := range d.points {
			sum += p.x
		}
		d.result = sum
	})
}

func BenchmarkUpdateInPlace(b *testing.B) {
	sized(b, func(d *data) {
		for i := 0; i < len(d.points); i++ {
			d.points[i].y++
		}
	})
}

func BenchmarkSetStructs(b *testing.B) {
	sized(b, func(d *data) {
		for i := 0; i < len(d.target); i++ {
			d.target[i] = point{i, i}
		}
	})
}

func BenchmarkSwapStructs(b *testing.B) {
	sized(b, func(d *data) {
		for i := 1; i < len(d.target); i++ {
			d.target[i], d.target[i/2] = d.target[i/2], d.target[i]
		}
	})
}

func BenchmarkCopyStructs(b *testing.B) {
	sized(b, func(d *data) {
		d.result = copy(d.target, d.points)
	})
}
