// One slice has a length because it is indexed, and the other is rewound before anything is appended.

package main

import (
	"fmt"
	"slices"
)

type request struct {
	route  string
	millis int
	code   int
}

func histogram(requests []request, bounds []int) []int {
	if len(bounds) == 0 {
		return nil
	}
	counts := make([]int, len(bounds))
	samples := make([]int, len(requests))
	samples = samples[:0]
	overflow := 0
next:
	for _, r := range requests {
		switch r.code / 100 {
		case 2, 3:
			samples = append(samples, r.millis)
		case 4:
			continue
		default:
			fmt.Println("failed", r.route)
		}
		for i := range bounds {
			if r.millis <= bounds[i] {
				counts[i]++
				continue next
			}
		}
		overflow++
	}
	if len(samples) > 0 {
		slices.Sort(samples)
		fmt.Println("median", samples[len(samples)/2])
	}
	return append(counts, overflow)
}

func main() {
	requests := []request{{"/a", 30, 200}, {"/b", 2000, 504}, {"/c", 5, 404}, {"/a", 70, 302}}
	fmt.Println(histogram(requests, []int{10, 50, 100}))
}
