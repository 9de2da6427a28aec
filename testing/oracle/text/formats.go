package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"strings"
)

// These types have twins in FmtOperands.java. Methods are only called through fields with capital letters.
type (
	Point struct{ x, y int }
	Label struct{ text string }
	Shape struct {
		name   string
		origin Point
		sides  []int
		weight float64
		closed bool
		flags  uint8
		mask   uint32
		next   *Shape
		extra  any
		Tag    Label
	}
)

func (l Label) Error() string { return "<" + l.text + ">" }

// operands builds each kind of operand from an integer, a string and a float.
func operands(n int64, s string, f float64) []named {
	i := int(n)
	return []named{
		{"int", i}, {"int", i}, {"int", i}, {"string", s}, {"string", s}, {"float64", f}, {"float64", f}, {"float64", f},
		{"small", i % 30}, {"float32", float32(f)}, {"uint8", uint8(n)}, {"int16", int16(n)}, {"uint", uint(n)},
		{"bool", n&1 == 1}, {"nil", nil}, {"error", errors.New(s)}, {"label", Label{s}},
		{"bytes", []byte(s)}, {"nilBytes", []byte(nil)}, {"nilInts", []int(nil)}, {"ints", []int{i, 7}},
		{"int8s", []int8{int8(n)}}, {"uint16s", []uint16{uint16(n)}}, {"uint64s", []uint64{uint64(n)}},
		{"int32s", []int32{int32(n), 'a'}}, {"floats", []float64{f, 1}}, {"strings", []string{s, ""}},
		{"anys", []any{i, s, nil, f}}, {"grid", [][]int{{i}, nil, {}}}, {"lines", [][]byte{[]byte(s), nil}},
		{"array", [2]int{i}}, {"byteArray", [2]byte{byte(n), 'a'}},
		{"point", Point{i, 2}}, {"points", []Point{{i, 2}, {}}}, {"labels", []Label{{s}}},
		{"shape", Shape{s, Point{1, i}, []int{i}, f, true, uint8(n), uint32(n), nil, s, Label{s}}}, {"zeroShape", Shape{}},
		{"pointPointer", &Point{i, 2}}, {"slicePointer", &[]int{i}}, {"nilPointers", []*Point{nil}},
		{"stringMap", map[string]int{s + "x": i, "b": 1, "é": 2}}, {"nilMap", map[string]int(nil)},
		{"intMap", map[int][]string{i | 1: {s}, -4: nil, 10: {}}}, {"uintMap", map[uint64]bool{uint64(n) | 1: true, 8: false}},
		{"arrayMap", map[[2]int]int{{1, i | 1}: 1, {1, 0}: 2, {-1, 5}: 3}},
		{"floatMap", map[float64]int{f: 1, math.Pi: 2}}, {"pointMap", map[Point]string{{1, i | 1}: s, {1, 0}: "", {0, 9}: "z"}},
	}
}

func operand() named {
	n, s, f := integer(), glue(4, pick(ascii, mixed)), float()
	chosen := pick(operands(n, s, f)...)
	chosen.name = fmt.Sprintf("%s;%d;%s;%s", chosen.name, n, escape(s), show(reflect.ValueOf(f), nil))
	return chosen
}

// directive usually has a verb that suits the value.
func directive(value any) string {
	if random.IntN(50) == 0 {
		return "%T"
	}
	verbs := "vvvvdsqxXcUtfgeEGFboO"
	if random.IntN(6) > 0 {
		switch value.(type) {
		case int, uint, uint8, int16:
			verbs = "vdddxXcUqboO"
		case float32, float64:
			verbs = "vffggeEGFxXb"
		case string, []byte:
			verbs = "vssqqxX"
		}
	}
	return "%" + glue(pick(0, 1, 3), strings.Split("+-# 0", "")) + pick("", "", "1", "6", "12", "30") +
		pick("", "", "", ".", ".0", ".1", ".3", ".8", ".20") + string(pick([]byte(verbs)...))
}

var formatPieces = []string{"%", "%", "%", "%d", "%v", "%s", "%%", "[1]", "[2]", "[0]", "[9]", "[", "[]", "[x]", "]", "*",
	".", ".*", "5", "99999999", "-", "0", "d", "v", "é", "\xff", " ", "!", "w"}

// sprintf leaves the package out of type names, since a Java class has none that Go would know.
func sprintf(format string, operands ...any) string {
	return strings.ReplaceAll(fmt.Sprintf(format, operands...), "main.", "")
}

func recordFmt(out io.Writer) {
	line := func(name string, function any, leading []any, operands ...named) {
		spread := reflect.ValueOf(function)
		var parameters []reflect.Type
		for i := range leading {
			parameters = append(parameters, spread.Type().In(i))
		}
		names, values := []string{}, []any{}
		for _, each := range operands {
			names, values = append(names, each.name), append(values, each.value)
		}
		signature := reflect.FuncOf(append(parameters, reflect.TypeFor[[]any]()), []reflect.Type{spread.Type().Out(0)}, false)
		call(out, name, reflect.MakeFunc(signature, spread.CallSlice), append(leading, named{strings.Join(names, "|"), values}))
		io.WriteString(out, "\n")
	}
	some := func() []named { return []named{operand(), operand(), operand()}[random.IntN(4):] }
	for range 20000 {
		value := operand()
		line("Sprintf", sprintf, []any{directive(value.value)}, value)
	}
	for range 4000 {
		n := random.IntN(19) - 9
		small := named{fmt.Sprintf("int;%d;;0", n), n}
		plain := []named{small, {"string;0;~c3~a9;0", "é"}, {"nil;0;;0", nil}, {"int;5000000;;0", 5000000}, small}
		line("Sprintf", fmt.Sprintf, []any{glue(7, formatPieces)}, []named{pick(plain...), pick(plain...), pick(plain...)}[random.IntN(4):]...)
	}
	for range 400 {
		value := operand()
		line("Sprint", fmt.Sprint, nil, some()...)
		line("Sprintln", fmt.Sprintln, nil, some()...)
		line("Append", fmt.Append, generate("short"), some()...)
		line("Appendln", fmt.Appendln, generate("short"), some()...)
		line("Appendf", fmt.Appendf, append(generate("short"), pick("%v", "%+8v")), value)
		failure := named{"error;0;eof;0", errors.New("eof")}
		line("Errorf", fmt.Errorf, []any{"at " + pick("%w", "%8w", "%v", "%q")}, pick(failure, failure, named{"int;3;;0", 3}))
	}
	for _, n := range []int64{-3, 5} {
		for _, width := range operands(n, "", 0) {
			width.name = fmt.Sprintf("%s;%d;;0", width.name, n)
			line("Sprintf", sprintf, []any{"%*v|%.[1]*v"}, width, named{"int;7;;0", 7})
		}
	}
}
