package main

import (
	"fmt"
	"io"
	"math"
	"strings"
)

type (
	scaled struct{ by float64 }
	tagged struct{ tag any }
)

// recordKeys writes, for each awkward key, what maps of every state do with it and then with its twin, which is equal
// if anything is. MapKeysTest.java has the same keys.
func recordKeys(out io.Writer) {
	nan, minusZero := math.NaN(), math.Copysign(0, -1)
	tryKeys(out, "struct with NaN", scaled{nan}, scaled{nan})
	tryKeys(out, "struct with zero", scaled{0}, scaled{minusZero})
	tryKeys(out, "array with NaN", [1]float64{nan}, [1]float64{nan})
	tryKeys(out, "array with zero", [1]float64{0}, [1]float64{minusZero})
	tryKeys(out, "struct with any NaN", tagged{nan}, tagged{nan})
	tryKeys(out, "struct with any zero", tagged{0.0}, tagged{minusZero})
	tryKeys(out, "struct with any slice", tagged{[]int{}}, tagged{})
	tryKeys[any](out, "any nil", nil, nil)
	tryKeys[any](out, "any int and float", 1, 1.0)
	tryKeys[any](out, "any floats of two sizes", float32(1), 1.0)
	tryKeys[any](out, "any invalid strings", "\xfe", "\xff")
	tryKeys[any](out, "any slice", []int{}, nil)
	tryKeys[any](out, "any map", map[string]int{}, nil)
}

func tryKeys[K comparable](out io.Writer, name string, key, twin K) {
	var none map[K]int
	m := map[K]int{}
	fmt.Fprint(out, name)
	for _, operation := range []func() any{
		func() any { return none[key] },
		func() any { delete(none, key); return len(none) },
		func() any { none[key] = 1; return len(none) },
		func() any { return m[key] },
		func() any { m[key] = 1; return len(m) },
		func() any { m[twin] = 1; return len(m) },
		func() any { return m[key] },
		func() any { return strings.Contains(fmt.Sprint(m), "-0") },
		func() any { delete(m, key); return len(m) },
	} {
		fmt.Fprint(out, "\t", outcome(operation))
	}
	fmt.Fprintln(out)
}
