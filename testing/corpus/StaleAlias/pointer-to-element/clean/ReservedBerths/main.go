// Room for every berth is reserved at the start, so the pointer to the first stays valid.

package main

import "fmt"

type berth struct{ neighbours int }

func build(others int) []berth {
	berths := make([]berth, 1, others+1)
	first := &berths[0]
	for i := 0; i < others; i++ {
		berths = append(berths, berth{})
		first.neighbours++
	}
	return berths
}

func main() {
	fmt.Println(build(3)[0].neighbours)
}
