// The loop's copy has its page blanked on purpose, so that it can serve as a map key for duplicates.

package main

import "fmt"

type stamp struct{ year, page int }

func main() {
	album := []stamp{{1953, 1}, {1966, 1}, {1953, 4}}
	copies := map[stamp]int{}
	for _, s := range album {
		s.page = 0
		copies[s]++
	}
	fmt.Println(len(copies), "designs in", album)
}
