package main

import (
	"cmp"
	"encoding/binary"
	"io"
	"math"
	"math/bits"
	"reflect"
	"runtime"
	"strings"
)

// recordEach records functions under their own names, all with the same kinds of argument.
func recordEach(out io.Writer, times int, kinds string, functions ...any) {
	for _, function := range functions {
		name := runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name()
		record(out, times, name[strings.LastIndex(name, ".")+1:], function, kinds)
	}
}

func recordBits(out io.Writer) {
	recordEach(out, 60, "word",
		bits.LeadingZeros, bits.LeadingZeros8, bits.LeadingZeros16, bits.LeadingZeros32, bits.LeadingZeros64,
		bits.TrailingZeros, bits.TrailingZeros8, bits.TrailingZeros16, bits.TrailingZeros32, bits.TrailingZeros64,
		bits.Len, bits.Len8, bits.Len16, bits.Len32, bits.Len64,
		bits.OnesCount, bits.OnesCount8, bits.OnesCount16, bits.OnesCount32, bits.OnesCount64,
		bits.Reverse, bits.Reverse8, bits.Reverse16, bits.Reverse32, bits.Reverse64,
		bits.ReverseBytes, bits.ReverseBytes16, bits.ReverseBytes32, bits.ReverseBytes64)
	recordEach(out, 100, "word integer",
		bits.RotateLeft, bits.RotateLeft8, bits.RotateLeft16, bits.RotateLeft32, bits.RotateLeft64)
	recordEach(out, 200, "word word bit", bits.Add, bits.Add32, bits.Add64, bits.Sub, bits.Sub32, bits.Sub64)
	recordEach(out, 100, "word word", bits.Mul, bits.Mul32, bits.Mul64)
	recordEach(out, 700, "word word word", bits.Div, bits.Div32, bits.Div64, bits.Rem, bits.Rem32, bits.Rem64)
}

func recordMath(out io.Writer) {
	recordEach(out, 300, "float", math.IsNaN, math.Signbit, math.Abs, math.Floor, math.Ceil, math.Trunc, math.Round,
		math.RoundToEven, math.Modf, math.Sqrt, math.Frexp, math.Ilogb, math.Logb)
	recordEach(out, 500, "float float", math.Max, math.Min, math.Dim, math.Mod, math.Remainder, math.Hypot,
		math.Nextafter, math.Nextafter32)
	recordEach(out, 100, "number", math.Float64bits, math.Float32bits)
	recordEach(out, 100, "float number", math.Copysign)
	recordEach(out, 100, "word", math.Float64frombits, math.Float32frombits)
	recordEach(out, 300, "float float float", math.FMA)
	recordEach(out, 300, "float sign", math.IsInf)
	recordEach(out, 2000, "float exponent", math.Ldexp)
	recordEach(out, 10, "sign", math.Inf)
	recordEach(out, 1, "", math.NaN)
	for n := -330; n < 315; n++ {
		call(out, "Pow10", reflect.ValueOf(math.Pow10), []any{n})
		io.WriteString(out, "\n")
	}
}

func recordCmp(out io.Writer) {
	record(out, 100, "Compare:long", cmp.Compare[int], "integer integer")
	record(out, 500, "Compare:double", cmp.Compare[float64], "special special")
	record(out, 100, "Compare:CharSequence", cmp.Compare[string], "text alike")
	record(out, 100, "CompareUnsigned", cmp.Compare[uint64], "word word")
	record(out, 100, "Less:long", cmp.Less[int], "integer integer")
	record(out, 500, "Less:double", cmp.Less[float64], "special special")
	record(out, 100, "Less:CharSequence", cmp.Less[string], "text alike")
	record(out, 30, "Or:int[]", func(a, b rune) rune { return cmp.Or(a, b) }, "sign sign")
	record(out, 30, "Or:long[]", func(a, b int) int { return cmp.Or(a, b) }, "sign sign")
	record(out, 100, "Or:double[]", func(a, b float64) float64 { return cmp.Or(a, b) }, "special special")
	record(out, 30, "Or:CharSequence[]", func(a, b string) string { return cmp.Or(a, b) }, "short short")
}

func recordBinary(out io.Writer) {
	recordEach(out, 600, "varint", binary.Uvarint, binary.Varint)
	recordEach(out, 300, "short word", binary.PutUvarint, binary.PutVarint, binary.AppendUvarint, binary.AppendVarint)
	recordEach(out, 600, "varintReader", binary.ReadUvarint, binary.ReadVarint)
}

func word() uint64 {
	half := func() uint64 {
		return pick(uint64(random.Uint32()), 0, 1, 1<<31, 1<<32-1, 1<<32-2)
	}
	return pick(random.Uint64()>>random.IntN(64), random.Uint64()<<random.IntN(64), half()<<32|half())
}

// varint is the start of a varint, which may be too long or cut short, and may have more after it.
func varint() string {
	return glue(pick(2, 12), []string{"\x80", "\xff", "\xa5"}) + pick("", "", "\x80\x80\x80\x80\x80") +
		glue(2, []string{"\x00", "\x01", "\x02", "\x7f"})
}

func init() {
	generators["word"] = func(string) any { return word() }
	generators["bit"] = func(string) any { return random.IntN(2) }
	generators["sign"] = func(string) any { return random.IntN(3) - 1 }
	generators["exponent"] = func(string) any { return pick(random.Int64N(4400)-2200, random.Int64N(90)-1100, integer()>>1) }
	generators["special"] = func(string) any { return pick(0, math.Copysign(0, -1), math.NaN(), math.Inf(-1), float()) }
	// The sign and payload of a NaN are not part of the notation.
	generators["number"] = func(string) any {
		if x := float(); x == x {
			return x
		}
		return 0.0
	}
	generators["varint"] = func(string) any { return varint() }
	generators["varintReader"] = func(string) any {
		s := varint()
		return named{escape(s), strings.NewReader(s)}
	}
}
