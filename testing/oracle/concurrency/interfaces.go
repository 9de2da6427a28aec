package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"sort"
	"time"
)

type code struct{ N int }

func (c code) Error() string { return fmt.Sprint("code ", c.N) }

// list cannot be compared, counts as io.EOF, and can stand as a code.
type list struct{ Items []int }

func (l list) Error() string        { return "list" }
func (l list) Is(target error) bool { return target == io.EOF }
func (l list) As(target any) bool {
	c, ok := target.(*code)
	if ok {
		*c = code{len(l.Items)}
	}
	return ok
}

// A variable, so that vet does not object to the mistakes that are being recorded.
var errorf = func(format string, operands []any) error { return fmt.Errorf(format, operands...) }

func recordErrors() {
	one, two := errors.New("one"), code{2}
	describe := func(err error) func() any {
		return func() any {
			var causes []error
			if joined, ok := err.(interface{ Unwrap() []error }); ok {
				causes = joined.Unwrap()
			}
			var c code
			found := errors.As(err, &c)
			return all(err, fmt.Sprintf("%T", err), errors.Unwrap(err), causes, cap(causes), errors.Is(err, one), errors.Is(err, code{2}),
				errors.Is(err, io.EOF), errors.Is(err, list{}), errors.Is(err, nil), found, c.N, all(errors.AsType[list](err)))
		}
	}
	record("wrapping", describe(nil), describe(one), describe(errorf("%w", []any{two})), describe(errorf("%w", []any{nil})),
		describe(errorf("%w %w", []any{one, nil})), describe(errorf("%[2]w %[1]w %[2]w", []any{one, two})), describe(errorf("%v", []any{one})))
	record("joining", describe(errors.Join(nil, nil)), describe(errors.Join(one)),
		describe(errors.Join(errorf("(%w)", []any{errors.Join(list{[]int{1, 2, 3}}, one)}), nil, two)))
	record("syntax", func() any { return fmt.Sprintf("%#v %#v", one, errorf("%w", []any{nil})) })
}

type faulty struct{ Value any }

func (f faulty) String() string   { panic(f.Value) }
func (f faulty) GoString() string { return fmt.Sprint(1 / f.Value.(int)) }

type failing struct{ Target *point }

func (f failing) Error() string { return fmt.Sprint(f.Target.X) }

type echo struct{ Fails bool }

func (e echo) Format(state fmt.State, verb rune) {
	fmt.Fprint(state, "<", fmt.FormatString(state, verb), ">")
	if e.Fails {
		panic("format")
	}
}

func (e echo) String() string { return "unused" }

func recordMethods() {
	show := func(format string, operands ...any) func() any {
		return func() any { return fmt.Sprintf(format, operands...) }
	}
	record("panics", show("%8v|%q|%d", faulty{"a"}, faulty{code{1}}, faulty{2}), show("%#v %#5v", faulty{0}, faulty{1}),
		show("%5v", []any{1, faulty{7}, 2}), show("%s", failing{}), show("%v", faulty{faulty{"twice"}}))
	record("nil receivers", show("%v %7s %q %d %v", (*time.Location)(nil), (*time.ParseError)(nil), (*time.ParseError)(nil), any((*time.Location)(nil)),
		[]*time.Location{nil}))
	record("formatter", show("%v %+v %#v %-08.3é % x %T", echo{}, echo{}, echo{}, echo{}, []echo{{}}, echo{}), show("%d", echo{true}))
}

type node struct {
	Value float64
	Next  *node
}

func ring(values ...float64) *node {
	first := &node{Value: values[0]}
	last := first
	for _, value := range values[1:] {
		last.Next = &node{Value: value}
		last = last.Next
	}
	last.Next = first
	return first
}

func recordDeepEqual() {
	nans, one, another := []float64{math.NaN()}, 1, 1
	nested := make([]any, 1)
	nested[0] = nested
	values := func() []any {
		return []any{nil, 1, int32(1), 0.0, math.Copysign(0, -1), math.NaN(), "a", []int(nil), []int{}, []int{1}, [1]int{1}, nans,
			[]float64{math.NaN()}, []any{1, nil}, nested, []any{nested}, map[string]int(nil), map[string]int{}, map[string]int{"a": 0},
			map[string]int{"b": 0}, &one, &another, (*node)(nil), ring(1), ring(1, 1), ring(1, 2), node{Value: 1}, &node{Value: 1},
			list{[]int{1}}, list{}, errors.New("a"), (func())(nil), recordDeepEqual, make(chan int)}
	}
	for i, a := range values() {
		record(fmt.Sprint("deepEqual ", i), func() any {
			var equal []int
			for j, b := range values() {
				if reflect.DeepEqual(a, b) {
					equal = append(equal, j)
				}
			}
			return all(reflect.DeepEqual(a, a), equal)
		})
	}
}

func recordSearches() {
	ints, floats, words := []int{3, 1, 3, 2}, []float64{2, math.NaN(), -1}, []string{"b", "é", "a"}
	record("searches", func() any {
		return all(sort.IntsAreSorted(ints), sort.Float64sAreSorted(floats), sort.StringsAreSorted(words))
	},
		do(func() { sort.Ints(ints); sort.Float64s(floats); sort.Strings(words) }), func() any { return all(ints, floats, words) },
		func() any {
			return all(sort.SearchInts(ints, 3), sort.IntSlice(ints).Search(9), sort.SearchFloat64s(floats, 0), sort.SearchStrings(words, "c"),
				sort.Search(-1, nil), sort.Search(math.MaxInt, func(i int) bool { return i >= 1<<62 }),
				all(sort.Find(4, func(i int) int { return 3 - ints[i] })), all(sort.Find(4, func(i int) int { return -ints[i] })))
		}, do(func() {
			sort.Sort(sort.Reverse(sort.IntSlice(ints)))
			sort.Sort(sort.Reverse(sort.Float64Slice(floats)))
			sort.Stable(sort.Reverse(sort.StringSlice(words)))
		}), func() any { return all(ints, floats, words, fmt.Sprintf("%T %[1]v", sort.IntSlice(ints))) })
}
