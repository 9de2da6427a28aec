// The saved header is a prefix of everything appended later, so restoring it loses nothing.

package main

import "fmt"

var thread []string

func explore(turn string, depth int) {
	saved := thread
	defer func() { thread = saved }()
	thread = append(thread, turn)
	if depth == 0 {
		fmt.Println(thread)
		return
	}
	explore("left", depth-1)
	explore("right", depth-1)
}

func main() {
	explore("gate", 3)
}
