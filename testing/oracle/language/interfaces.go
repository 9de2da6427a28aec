package main

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"unsafe"
)

type (
	color  int
	level  uint8
	word   string
	list   []int
	digest [2]byte

	point struct{ X, y int }

	// A value with methods.
	money struct{ cents int64 }

	// Only its pointer has methods.
	failure struct{ code int }

	// Java holds these two as records.
	size struct {
		W    int
		tint color
	}
	tagged struct {
		n   int
		Tag any
	}

	narrow struct {
		A int8
		B uint8
		C int16
		D uint16
		E uint32
		F uint64
		_ int32
	}

	tree struct {
		Tint   color
		hidden color
		Price  money
		Sum    [2]byte
		Kids   []tree
		Index  map[string]color
		Next   *tree
		Count  *int
		Err    error
	}
)

func (c color) String() string   { return fmt.Sprint("color", int(c)) }
func (m money) String() string   { return fmt.Sprint("$", m.cents) }
func (f *failure) Error() string { return fmt.Sprint("failure ", f.code) }

var (
	sharedPoint   = onHeap(point{1, 2})
	sharedFailure = onHeap(failure{3})
	sharedInts    = onHeap(onHeap([2]int{4, 5})[:])
	sharedArray   = onHeap([2]byte{6, 7})
	sharedColor   = onHeap(color(8))
)

// onHeap gives an address that is long enough to be told from a number.
//
//go:noinline
func onHeap[T any](value T) *T { return &value }

// operands makes every value afresh, but for what the shared pointers point to. InterfacesTest.java has the same.
func operands() []any {
	return []any{
		nil, true, 1, int8(-1), int16(1), int32(1), int64(1), uint(1), uint8(255), uint16(65535), uint32(1),
		uint64(math.MaxUint64), uintptr(1), float32(0.1), 1.0, math.NaN(), "a", "\xff",
		color(1), color(2), level(200), word("a"), list{1}, list(nil), digest{1, 2},
		[]int{1}, []color{1, 2}, []level{65}, []byte{65}, []money{{1}}, []failure{{1}}, []any{color(1), nil, sharedPoint},
		[2]byte{1, 2}, [2]byte{1, 3}, [1]color{1}, [1]string{"a"}, [1][]int{{1}}, map[color]word{2: "b", 1: "a"},
		point{1, 2}, point{1, 3}, sharedPoint, &point{1, 2}, (*point)(nil), money{5}, &money{5},
		failure{3}, sharedFailure, (*failure)(nil), size{1, 2}, &size{1, 2},
		tagged{1, 0.0}, tagged{1, math.Copysign(0, -1)}, tagged{1, []int{}}, tagged{2, []int{}}, tagged{1, point{1, 2}},
		narrow{-1, 255, -2, 65535, 1<<32 - 1, 1<<64 - 1, 0}, tree{},
		tree{1, 2, money{3}, [2]byte{4, 5}, []tree{{}}, map[string]color{"k": 6}, &tree{}, &(*sharedInts)[0], sharedFailure},
		&(*sharedInts)[0], &(*sharedInts)[1], &sharedPoint.X, (*int)(nil), sharedInts, sharedArray, sharedColor,
	}
}

var address = regexp.MustCompile(`\b(0x)?[0-9a-f]{10,15}\b`)

// recordInterfaces writes, for each operand, how it prints, what it equals, and what each type assertion makes of it.
func recordInterfaces(out io.Writer) {
	fmt.Fprintf(out, "sizes\t%d\t%d\t%d\n", unsafe.Sizeof(narrow{}), unsafe.Sizeof(tree{}), unsafe.Sizeof(size{}))
	twins := operands()
	for i, x := range operands() {
		row := func(what string, result string) {
			fmt.Fprintf(out, "%d %s\t%+q\n", i, what, address.ReplaceAllString(result, "@"))
		}
		for _, verb := range []string{"%v", "%+v", "%#v", "%T", "%d", "%s", "%x"} {
			row(verb, fmt.Sprintf(verb, x))
		}
		row("between", fmt.Sprint(1, x, 1))
		for j, twin := range twins {
			if result := outcome(func() any { return x == twin }); result != "false" {
				row(fmt.Sprint("== ", j), result)
			}
		}
		row("key", outcome(func() any { return map[any]int{x: 1}[twins[i]] }))
		for j, assertion := range []func(any) string{
			assert[int], assert[int32], assert[uint8], assert[string], assert[color], assert[list], assert[[]int],
			assert[[]color], assert[[2]byte], assert[digest], assert[*[2]byte], assert[point], assert[*point],
			assert[money], assert[size], assert[*size], assert[*int], assert[map[color]word], assert[error],
			assert[fmt.Stringer], assert[any],
		} {
			row(fmt.Sprint("as ", j), assertion(x))
		}
	}
}

func assert[T any](x any) string {
	value, ok := x.(T)
	return fmt.Sprintf("%t %v; ", ok, value) + outcome(func() any { return x.(T) })
}
