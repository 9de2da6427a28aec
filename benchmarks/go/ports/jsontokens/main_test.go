package main

import (
	"testing"

	"goslice/benchmarks/inputs"
)

func BenchmarkJsonTokens(b *testing.B) { inputs.Time(b, "jsontokens", run) }
