package main

import (
	"testing"

	"goslice/benchmarks/inputs"
)

func BenchmarkLzw(b *testing.B) { inputs.Time(b, "lzw", run) }
