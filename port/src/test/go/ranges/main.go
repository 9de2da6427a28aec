// Locals that only seem to fit in 32 bits, and results and tables that are written in a narrower way.
package main

import (
	"encoding"
	"fmt"
	"hash/crc64"
	"math"
	"strings"
	"unicode/utf8"
)

func try(name string, f func()) {
	defer func() {
		if fault := recover(); fault != nil {
			fmt.Println(name, fault)
		}
	}()
	f()
}

func counters(s []byte) {
	for i := math.MaxInt32 - 2; i <= math.MaxInt32; i++ {
		fmt.Println("to the edge", i, i+1, i*2)
	}
	for i := 0; i < math.MaxInt32; i += 1 << 30 {
		fmt.Println("long steps", i)
	}
	down := len(s)
	for down > math.MinInt32 {
		down -= 1 << 30
	}
	doubled := 1
	for range 40 {
		doubled *= 2
	}
	total := 0
	for _, b := range s {
		total += int(b) << 23
	}
	fmt.Println(down, doubled, total)
}

func jumps(s []byte) (n int) {
	x := len(s)
again:
	x *= 1000
	if x < 1<<40 {
		goto again
	}
	y := 0
	switch {
	case len(s) > 1:
		y = math.MaxInt32
		fallthrough
	case len(s) > 100:
		y++
	}
	z := 1
	func() { z <<= 40 }()
	fmt.Println(x, y, z)
	defer func() { fmt.Println("result", n) }()
	return x
}

func unsigned(s []byte, big uint64) {
	u := uint(len(s))
	u -= 10
	fmt.Println(u, u/8, u%16, u > 5, big/4096, big%4096, big/1, big%1)
	for i := uint(2); i < 3; i-- {
		fmt.Println("down", i)
	}
}

func indices(s []byte, far int) {
	try("checked", func() {
		i := far
		fmt.Println(s[i], i+1)
	})
	try("sum", func() {
		i := strings.IndexByte("abc", 'z')
		fmt.Println(s[i+far+1])
	})
	try("table", func() {
		fmt.Println("0123456789abcdef"[far&15], "\x80\xff"[far&1], "ab"[far&3])
	})
}

func cut(s string) (first rune, size int, rest string, ok bool) {
	first, size = utf8.DecodeRuneInString(s)
	return first, size, s[size:], size > 0
}

func halves(x uint64) (uint32, uint8) {
	return uint32(x >> 32), uint8(x)
}

// javac would need minutes to infer the type of so many nil slices.
var escapes = [][]byte{
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
	[]byte("last"),
}

func main() {
	s := []byte{255, 254, 253, 252}
	counters(s)
	jumps(s)
	unsigned(s, math.MaxUint64-7)
	for _, far := range []int{1, -1, 3, 1<<32 + 1, math.MaxInt64} {
		indices(s, far)
	}
	fmt.Println(cut("\u00e9t\u00e9"))
	fmt.Println(halves(math.MaxUint64))
	fmt.Println(len(escapes), escapes[0] == nil, escapes[240])
	fmt.Println([...]bool{2: true}, []string{1: "b", "c"}, [4]uint8{3: 255})
	// This package reads and writes its words through an internal twin of encoding/binary.
	sum := crc64.New(crc64.MakeTable(crc64.ISO))
	sum.Write([]byte(strings.Repeat("long enough for words", 9)))
	fmt.Println(sum.(encoding.BinaryMarshaler).MarshalBinary())
}
