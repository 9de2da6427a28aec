// Of two views of one array only the rear one is extended, and nothing lies beyond it.

package main

import "fmt"

func main() {
	seats := append(make([]int, 0, 8), 1, 2, 3, 4)
	front := seats[:2]
	back := seats[2:]
	back = append(back, 5)
	fmt.Println(front, back, seats)
}
