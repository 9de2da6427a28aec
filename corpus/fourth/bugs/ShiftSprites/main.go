// Every sprite should scroll left, but the nested position that changes belongs to the loop's copy.

package main

import "fmt"

type point struct{ x, y int }

type sprite struct{ at point }

func main() {
	sprites := []sprite{{}, {}}
	moved := 0
	for _, s := range sprites {
		s.at.x -= 3 // want: RangeCopyWrite
		moved++
	}
	fmt.Println(moved, sprites[0].at.x)
}
