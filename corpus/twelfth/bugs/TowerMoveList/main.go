// Every move should be collected, but each recursive call extends only its own copy of the slice header.

package main

import "fmt"

func solve(discs int, from, to, via string, moves []string) {
	if discs == 0 {
		return
	}
	solve(discs-1, from, via, to, moves)
	moves = append(moves, from+to) // want: DiscardedAppend
	solve(discs-1, via, to, from, moves)
}

func main() {
	var moves []string
	solve(2, "a", "c", "b", moves)
	fmt.Println(len(moves), moves)
}
