// There should be one list of rooms per floor, but the outer slice is made with a length and the lists land after two empty ones.

package main

import "fmt"

func rooms(floors int) [][]int {
	plan := make([][]int, floors) // want: MakeThenAppend
	floor := 1
	for floor <= floors {
		plan = append(plan, []int{100*floor + 1, 100*floor + 2}) // want: MakeThenAppend
		floor++
	}
	return plan
}

func main() {
	fmt.Println(rooms(2))
}
