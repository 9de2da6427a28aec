package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
)

type point struct{ x, y int }

const length = 4

var arrayOperations = []string{"swap", "swap", "get", "set", "set", "ref", "writeRef", "copy", "assign", "equal",
	"range", "rangeIndex", "whole", "slice", "slice3", "from", "to", "append", "append", "setInSlice", "convert"}

// recordArrays writes random steps on two array variables, a slice and a pointer to an element. A line holds the element
// type, the operation, its operands, the result and the variables. ArraysTest.java has the twin.
func recordArrays(out io.Writer) {
	arrays(out, "int", func(v int) int { return v })
	arrays(out, "uint8", func(v int) uint8 { return uint8(v) })
	arrays(out, "int32", func(v int) int32 { return int32(v) })
	arrays(out, "uint32", func(v int) uint32 { return uint32(v) })
	arrays(out, "float64", func(v int) float64 { return float64(v) })
	arrays(out, "string", strconv.Itoa)
	arrays(out, "point", func(v int) point { return point{y: v} })
	arrays(out, "row", func(v int) [2]int { return [2]int{0, v} })
}

// held keeps every array on the heap, so that no capacity depends on the compiler.
var held any

func arrays[T comparable](out io.Writer, name string, value func(int) T) {
	random := rand.New(rand.NewPCG(1, uint64(len(name))))
	a, b, s, p := new([length]T), new([length]T), []T(nil), new(T)
	for range 250 {
		operation := arrayOperations[random.IntN(len(arrayOperations))]
		i, j, k, v := random.IntN(length+2)-1, random.IntN(length+2), length+1-random.IntN(3), random.IntN(9)-2
		result := outcome(func() any {
			switch operation {
			case "swap":
				a, b = b, a
			case "get":
				return a[i]
			case "set":
				a[i] = value(v)
			case "ref":
				p = &a[i]
			case "writeRef":
				// Java can only point to an element that has parts.
				if name == "point" || name == "row" {
					*p = value(v)
				}
			case "copy":
				copied := *a
				b = &copied
			case "assign":
				*b = *a
			case "equal":
				return *a == *b
			case "range":
				var seen []any
				for _, x := range *a {
					a[length-1] = value(v)
					seen = append(seen, x)
				}
				return seen
			case "rangeIndex":
				var seen []any
				for at, x := range *a {
					a[length-1-at] = value(v)
					seen = append(seen, at, x)
				}
				return seen
			case "whole":
				s = a[:]
			case "slice":
				s = a[i:j]
			case "slice3":
				s = a[i:j:k]
			case "from":
				s = a[j:]
			case "to":
				s = a[:j]
			case "append":
				s = append(s, value(v))
			case "setInSlice":
				s[i] = value(v)
			case "convert":
				converted := [length]T(s)
				b = &converted
			}
			return ""
		})
		held = s
		fmt.Fprintf(out, "%s\t%s\t%d %d %d %d\t%s\t%v %v %v %d\n", name, operation, i, j, k, v, result, *a, *b, s, cap(s))
	}
}
