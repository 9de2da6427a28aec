// The loop copies each struct, but the writes go through its pointer and its slice to shared data.

package main

import "fmt"

type usage struct{ ends int }

type sheet struct {
	used   *usage
	scores []int
}

func nextEnd(sheets []sheet) {
	for _, s := range sheets {
		s.used.ends++
		s.scores[0] = 0
	}
}

func main() {
	sheets := []sheet{{&usage{}, []int{2, 5}}, {&usage{}, []int{1, 3}}}
	nextEnd(sheets)
	for _, s := range sheets {
		fmt.Println(s.used.ends, s.scores)
	}
}
