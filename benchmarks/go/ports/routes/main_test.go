package main

import (
	"testing"

	"goslice/benchmarks/inputs"
)

func BenchmarkRoutes(b *testing.B) { inputs.Time(b, "routes", run) }
