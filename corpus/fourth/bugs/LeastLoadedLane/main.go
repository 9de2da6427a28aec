// The car should join the shorter lane, but the grown lane is never stored back.

package main

import "fmt"

func join(lanes [][]int, car int) {
	pick := 1
	if len(lanes[0]) <= len(lanes[1]) {
		pick = 0
	}
	lane := lanes[pick]
	lane = append(lane, car) // want: DiscardedAppend
}

func main() {
	lanes := [][]int{{1, 2}, {3}}
	join(lanes, 4)
	fmt.Println(lanes)
}
