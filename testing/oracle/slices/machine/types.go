package main

import "math"

type (
	empty  struct{}
	rgb    struct{ r, g, b uint8 }
	padded struct {
		a uint8
		b int64
		c int16
	}
	mixed struct {
		ok       bool
		name     string
		count    int
		items    []int
		next     *mixed
		color    *rgb
		anything interface{}
		index    map[string]int
		action   func()
		flags    uint32
	}
	nested struct {
		color rgb
		cells [2]int16
		scale float32
	}
	trailing struct {
		n    int32
		last empty
	}
	pair struct {
		name string
		n    int32
	}
	wrapper struct {
		inner rgb
		cells [1]float64
	}
)

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func float(v int) float64 {
	switch v {
	case 13:
		return math.NaN()
	case 14:
		return math.Copysign(0, -1)
	}
	return float64(v)
}

func unfloat(x float64) int {
	if x != x {
		return 13
	}
	if x == 0 && math.Signbit(x) {
		return 14
	}
	return int(x)
}

// text gives runes on both sides of U+FFFF, where Java's order of strings differs from Go's.
func text(v int) string {
	if v == 0 {
		return ""
	}
	return string(rune(0x10000 + v))
}

func untext(x string) int {
	for _, r := range x {
		return int(r) - 0x10000
	}
	return 0
}

func boxed(v int) interface{} {
	switch {
	case v == 0:
		return nil
	case v < 0:
		return text(v)
	case v > 9:
		return float(v)
	}
	return v
}

func unboxed(x interface{}) int {
	switch v := x.(type) {
	case string:
		return untext(v)
	case float64:
		return unfloat(v)
	case int:
		return v
	}
	return 0
}

func pointee(x *padded) int64 {
	if x == nil {
		return 0
	}
	return x.b
}

func call(x func() int) int {
	if x == nil {
		return 0
	}
	return x()
}
