// Every operator on every integer type, at the values where Java's would differ.
package main

import (
	"fmt"
	"hash/fnv"
	"math"
)

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

var edges = []uint64{0, 1, 2, 7, 31, 32, 63, 64, 127, 128, 255, 256, 1<<15 - 1, 1 << 15, 1<<16 - 1, 1<<31 - 1, 1 << 31,
	1<<32 - 1, 1 << 32, 1<<63 - 1, 1 << 63, math.MaxUint64 - 1, math.MaxUint64}

func digest[T integer]() {
	sum := fnv.New64a()
	for _, x := range edges {
		for _, y := range edges {
			a, b := T(x), T(y)
			fmt.Fprint(sum, a+b, a-b, a*b, a&b, a|b, a^b, a&^b, -a, ^a, a < b, a >= b, min(a, b), max(a, b))
			fmt.Fprint(sum, (a+b)>>1, (a*b+a)/3, (a-b)%7, a<<7>>3, a<<y, a>>y, a<<(y&31), a>>uint8(y), a+b > a)
			fmt.Fprint(sum, int8(a+b), uint8(a-b), int16(a*b), uint16(a), int32(a), uint32(a+b), int64(a*b), uint64(a-b))
			fmt.Fprint(sum, float64(a), float32(a))
			if b != 0 {
				fmt.Fprint(sum, a/b, a%b)
			}
			cells := []T{a}
			cells[0] += b
			cells[0]++
			cells = append(cells, a*b)
			counts := map[T]T{a: a}
			counts[a] += b
			counts[b]--
			fmt.Fprint(sum, cells, counts)
		}
	}
	fmt.Printf("%T %x\n", T(0), sum.Sum64())
}

func main() {
	digest[int]()
	digest[int8]()
	digest[int16]()
	digest[int32]()
	digest[int64]()
	digest[uint]()
	digest[uint8]()
	digest[uint16]()
	digest[uint32]()
	digest[uint64]()

	s := make([]byte, 100000)
	fmt.Println(len(s)*len(s), len(s)<<20, -len(s)*50000)
	rounds := 0
	for i := int8(120); i <= 127 && rounds < 20; i++ {
		rounds++
	}
	for i := uint8(3); i >= 1; i-- {
		fmt.Print(i, " ")
	}
	for i := math.MaxInt32 - 2; i <= math.MaxInt32; i++ {
		fmt.Print(i+1, " ")
	}
	fmt.Println(rounds)
}
