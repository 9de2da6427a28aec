package main

import (
	"testing"

	"goslice/benchmarks/inputs"
)

func BenchmarkWordFreq(b *testing.B) { inputs.Time(b, "wordfreq", run) }
