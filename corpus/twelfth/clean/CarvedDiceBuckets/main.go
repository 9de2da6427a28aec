// The buckets are carved from one array, but each is capped at its share, so one that overflows moves out.

package main

import "fmt"

func main() {
	slab := make([]int, 6)
	buckets := make([][]int, 3)
	for i := range buckets {
		buckets[i] = slab[2*i : 2*i : 2*i+2]
	}
	for _, roll := range []int{4, 3, 6, 5, 3, 1} {
		b := roll % 3
		buckets[b] = append(buckets[b], roll)
	}
	fmt.Println(buckets)
}
