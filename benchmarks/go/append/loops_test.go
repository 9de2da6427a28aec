// The twins of Loops.java.
package append

import (
	"strconv"
	"testing"
)

var words = [4]string{"one", "two", "three", "four"}

func bySize[T any](b *testing.B, build func(size int) []T) {
	for _, size := range []int{16, 1000, 1000000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				build(size)
			}
		})
	}
}

func BenchmarkGrowBytes(b *testing.B) {
	bySize(b, func(size int) []byte {
		var s []byte
		for i := range size {
			s = append(s, byte(i))
		}
		return s
	})
}

func BenchmarkPreallocatedBytes(b *testing.B) {
	bySize(b, func(size int) []byte {
		s := make([]byte, 0, size)
		for i := range size {
			s = append(s, byte(i))
		}
		return s
	})
}

func BenchmarkGrowInts(b *testing.B) {
	bySize(b, func(size int) []int {
		var s []int
		for i := range size {
			s = append(s, i)
		}
		return s
	})
}

func BenchmarkPreallocatedInts(b *testing.B) {
	bySize(b, func(size int) []int {
		s := make([]int, 0, size)
		for i := range size {
			s = append(s, i)
		}
		return s
	})
}

func BenchmarkGrowStrings(b *testing.B) {
	bySize(b, func(size int) []string {
		var s []string
		for i := range size {
			s = append(s, words[i&3])
		}
		return s
	})
}

func BenchmarkPreallocatedStrings(b *testing.B) {
	bySize(b, func(size int) []string {
		s := make([]string, 0, size)
		for i := range size {
			s = append(s, words[i&3])
		}
		return s
	})
}
