// The twins of Indirect.java.
package indirect

import (
	"strconv"
	"testing"
)

func bySize[T any](b *testing.B, build func(size int) T) {
	for _, size := range []int{16, 1000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				build(size)
			}
		})
	}
}

type list struct{ items []int }

func (l *list) add(value int) { l.items = append(l.items, value) }

func throughField(size int) *list {
	l := &list{make([]int, 0, size)}
	for i := range size {
		l.add(i)
	}
	return l
}

func BenchmarkPrivateField(b *testing.B) { bySize(b, throughField) }
func BenchmarkSharedField(b *testing.B)  { bySize(b, throughField) }

func counted(s []int, count int) []int {
	for i := range count {
		s = append(s, i)
	}
	return s
}

func BenchmarkParameter(b *testing.B) {
	bySize(b, func(size int) []int { return counted(make([]int, 0, size), size) })
}

func with(s []int, value int) []int { return append(s, value) }

func BenchmarkCallPerElement(b *testing.B) {
	bySize(b, func(size int) []int {
		s := make([]int, 0, size)
		for i := range size {
			s = with(s, i)
		}
		return s
	})
}

func repeated[T any](s []T, value T, count int) []T {
	for range count {
		s = append(s, value)
	}
	return s
}

func BenchmarkGenericInts(b *testing.B) {
	bySize(b, func(size int) []int { return repeated(make([]int, 0, size), 1, size) })
}

func BenchmarkGenericStrings(b *testing.B) {
	bySize(b, func(size int) []string { return repeated(make([]string, 0, size), "word", size) })
}

func BenchmarkPushAndPop(b *testing.B) {
	bySize(b, func(size int) []int {
		stack := make([]int, 0, size+1)
		for i := range size {
			stack = append(stack, i, i)
			stack = stack[:len(stack)-1]
		}
		return stack
	})
}

func BenchmarkGrowByFiltering(b *testing.B) {
	bySize(b, func(size int) []int {
		var s []int
		for i := range size {
			if i%4 != 0 {
				s = append(s, i)
			}
		}
		return s
	})
}
