// The median should come from the measured requests, but the samples start with one zero per request.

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

func median(requests []request, route string) int {
	if len(requests) == 0 {
		return -1
	}
	samples := make([]int, len(requests)) // want: MakeThenAppend
	classes := make([]int, 6)
	var slow []string
	for _, r := range requests {
		classes[r.code/100]++
		if route != "" && r.route != route {
			continue
		}
		switch r.code / 100 {
		case 2, 3:
			samples = append(samples, r.millis) // want: MakeThenAppend
		case 5:
			if r.millis > 1000 {
				slow = append(slow, r.route)
			}
		}
	}
	if classes[5] > classes[2] {
		fmt.Println("unhealthy", slow)
		return -1
	}
	slices.Sort(samples)
	return samples[len(samples)/2]
}

func main() {
	requests := []request{{"/a", 30, 200}, {"/b", 2000, 504}, {"/a", 50, 200}, {"/a", 40, 302}}
	fmt.Println(median(requests, "/a"))
}
