package main

import (
	"testing"

	"goslice/benchmarks/inputs"
)

func BenchmarkLineDiff(b *testing.B) { inputs.Time(b, "linediff", run) }
