// The stubs are all in the buckets when they are gathered back over the input, and each bucket is emptied after it is copied.

package main

import "fmt"

func sortStubs(stubs []int) {
	buckets := make([][]int, 10)
	for place := 1; place <= 100; place *= 10 {
		for _, s := range stubs {
			digit := s / place % 10
			buckets[digit] = append(buckets[digit], s)
		}
		stubs = stubs[:0]
		for digit, bucket := range buckets {
			stubs = append(stubs, bucket...)
			buckets[digit] = bucket[:0]
		}
	}
}

func main() {
	stubs := []int{170, 45, 802, 75, 90, 24, 2, 366}
	sortStubs(stubs)
	fmt.Println(stubs)
}
