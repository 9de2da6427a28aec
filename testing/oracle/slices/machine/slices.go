package main

import (
	"cmp"
	"slices"
)

type typed[T any] interface {
	variables() *[4][]T
	value(v int) T
	values(numbers []int) []T
	show(x T) int
	assign(variable int, s []T) []int
}

// extend makes operations available on the machines whose element type is T.
func extend[T any](operations func(m typed[T], op string, a []int) ([]int, bool)) {
	extensions = append(extensions, func(m machine, op string, a []int) ([]int, bool) {
		if t, ok := m.(typed[T]); ok {
			return operations(t, op, a)
		}
		return nil, false
	})
}

func extendOrdered[T cmp.Ordered]() {
	extend(editing[T])
	extend(ordering[T])
}

func init() {
	extend(editing[rgb])
	extend(editing[padded])
	extend(editing[mixed])
	extendOrdered[uint8]()
	extendOrdered[int8]()
	extendOrdered[int16]()
	extendOrdered[uint16]()
	extendOrdered[int32]()
	extendOrdered[uint32]()
	extendOrdered[int]()
	extendOrdered[uint64]()
	extendOrdered[float32]()
	extendOrdered[float64]()
	extendOrdered[string]()
}

// coarsely makes different elements compare as equal, so that stability shows.
func coarsely[T any](m typed[T]) func(x, y T) int {
	return func(x, y T) int { return m.show(x)>>2 - m.show(y)>>2 }
}

func editing[T any](m typed[T], op string, a []int) (result []int, known bool) {
	s := m.variables()
	order := coarsely(m)
	alike := func(x, y T) bool { return order(x, y) == 0 }
	likeLast := func(x T) bool { return alike(x, m.value(a[len(a)-1])) }
	position := func(operand int) int { return at(a[operand], len(s[a[1]])) }
	switch op {
	case "insert":
		result = m.assign(a[0], slices.Insert(s[a[1]], position(2), m.values(a[3:])...))
	case "insertAll":
		result = m.assign(a[0], slices.Insert(s[a[1]], position(2), s[a[3]]...))
	case "delete":
		result = m.assign(a[0], slices.Delete(s[a[1]], position(2), position(3)))
	case "replace":
		result = m.assign(a[0], slices.Replace(s[a[1]], position(2), position(3), m.values(a[4:])...))
	case "replaceAll":
		result = m.assign(a[0], slices.Replace(s[a[1]], position(2), position(3), s[a[4]]...))
	case "deleteFunc":
		result = m.assign(a[0], slices.DeleteFunc(s[a[1]], likeLast))
	case "compactFunc":
		result = m.assign(a[0], slices.CompactFunc(s[a[1]], func(x, y T) bool { return order(x, y) > 0 }))
	case "clone":
		result = m.assign(a[0], slices.Clone(s[a[1]]))
	case "clip":
		result = m.assign(a[0], slices.Clip(s[a[1]]))
	case "reserve":
		result = m.assign(a[0], slices.Grow(s[a[1]], a[2]))
	case "reverse":
		slices.Reverse(s[a[0]])
	case "equalFunc":
		result = []int{bit(slices.EqualFunc(s[a[0]], s[a[1]], alike))}
	case "compareFunc":
		result = []int{slices.CompareFunc(s[a[0]], s[a[1]], order)}
	case "indexFunc":
		result = []int{slices.IndexFunc(s[a[0]], likeLast)}
	case "containsFunc":
		result = []int{bit(slices.ContainsFunc(s[a[0]], likeLast))}
	case "sortStableFunc":
		slices.SortStableFunc(s[a[0]], order)
	case "isSortedFunc":
		result = []int{bit(slices.IsSortedFunc(s[a[0]], order))}
	case "minFunc":
		result = []int{m.show(slices.MinFunc(s[a[0]], order))}
	case "maxFunc":
		result = []int{m.show(slices.MaxFunc(s[a[0]], order))}
	case "binarySearchFunc":
		index, found := slices.BinarySearchFunc(s[a[0]], m.value(a[1]), order)
		result = []int{index, bit(found)}
	default:
		return nil, false
	}
	return result, true
}

func ordering[T cmp.Ordered](m typed[T], op string, a []int) (result []int, known bool) {
	s := m.variables()
	switch op {
	case "compact":
		result = m.assign(a[0], slices.Compact(s[a[1]]))
	case "equal":
		result = []int{bit(slices.Equal(s[a[0]], s[a[1]]))}
	case "compare":
		result = []int{slices.Compare(s[a[0]], s[a[1]])}
	case "index":
		result = []int{slices.Index(s[a[0]], m.value(a[1]))}
	case "contains":
		result = []int{bit(slices.Contains(s[a[0]], m.value(a[1])))}
	case "sort":
		slices.Sort(s[a[0]])
	case "isSorted":
		result = []int{bit(slices.IsSorted(s[a[0]]))}
	case "min":
		result = []int{m.show(slices.Min(s[a[0]]))}
	case "max":
		result = []int{m.show(slices.Max(s[a[0]]))}
	case "binarySearch":
		index, found := slices.BinarySearch(s[a[0]], m.value(a[1]))
		result = []int{index, bit(found)}
	default:
		return nil, false
	}
	return result, true
}
