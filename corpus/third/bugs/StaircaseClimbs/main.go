// Every way up three stairs should be handed to the visitor and kept, but siblings share the spare slot and rewrite the ways already kept.

package main

import "fmt"

func climb(steps []int, left int, visit func([]int)) {
	if left == 0 {
		visit(steps) // want: StaleAppend
		return
	}
	climb(append(steps, 1), left-1, visit) // want: StaleAppend
	if left >= 2 {
		climb(append(steps, 2), left-2, visit) // want: StaleAppend
	}
}

func main() {
	var ways [][]int
	climb(make([]int, 0, 8), 3, func(way []int) { ways = append(ways, way) }) // want: StaleAppend
	for _, way := range ways {
		fmt.Println(way)
	}
}
