package main

import (
	"fmt"
	"io"
	"math"
	"math/rand"
)

// recordInts writes an operation, its two operands and its result on each line. Floats and unsigned numbers are given
// as the int64 that has their bits.
func recordInts(out io.Writer) {
	random := rand.New(rand.NewSource(1))
	numbers := []int64{0, 1, -1, math.MinInt64, math.MaxInt64, math.MinInt32, math.MaxInt32}
	for range 12 {
		numbers = append(numbers, int64(random.Uint64()))
	}
	row := func(name string, a, b int64, operation func() any) {
		fmt.Fprintf(out, "%s\t%d\t%d\t%s\n", name, a, b, outcome(operation))
	}
	for _, x := range numbers {
		for _, n := range []int64{math.MinInt64, -1, 0, 1, 7, 31, 32, 33, 63, 64, 65, 1 << 32, math.MaxInt64} {
			row("shl", x, n, func() any { return x << n })
			row("shr", x, n, func() any { return x >> n })
			row("ushr", x, n, func() any { return int64(uint64(x) >> n) })
			row("shl32", x, n, func() any { return int32(x) << n })
			row("shr32", x, n, func() any { return int32(x) >> n })
			row("ushr32", x, n, func() any { return int32(uint32(x) >> n) })
			row("shrByUnsigned", x, n, func() any { return x >> uint64(n) })
			row("minUnsigned", x, n, func() any { return int64(min(uint64(x), uint64(n))) })
			row("maxUnsigned", x, n, func() any { return int64(max(uint64(x), uint64(n))) })
		}
	}
	// Just below, at and above the points where rounding to a float goes the other way.
	for bit := range 64 {
		for _, base := range []uint64{1 << 63, 3 << 62, 1<<63 + 1<<11, 1<<63 + 1<<40, 0} {
			for _, x := range []uint64{base + 1<<bit - 1, base + 1<<bit, base + 1<<bit + 1} {
				row("toDouble", int64(x), 0, func() any { return int64(math.Float64bits(float64(x))) })
				row("toFloat", int64(x), 0, func() any { return int32(math.Float32bits(float32(x))) })
			}
		}
	}
	floats := []float64{0, 0.5, 1.5, 1e300, math.Inf(1), math.NaN()}
	for _, edge := range []float64{1 << 31, 1<<31 + 1, 1 << 32, 1 << 63, 3 << 62, 1 << 64} {
		floats = append(floats, math.Nextafter(edge, 0), edge, math.Nextafter(edge, math.Inf(1)))
	}
	for _, magnitude := range floats {
		for _, x := range []float64{magnitude, -magnitude} {
			bits := int64(math.Float64bits(x))
			row("toInt64", bits, 0, func() any { return int64(x) })
			row("toUint64", bits, 0, func() any { return int64(uint64(x)) })
			row("toInt32", bits, 0, func() any { return int32(x) })
		}
	}
}
