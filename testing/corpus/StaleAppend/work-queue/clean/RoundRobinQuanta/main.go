// The queue drops its head and appends at its tail, and the head is read before either happens.

package main

import "fmt"

func finishOrder(work []int) []int {
	var queue, done []int
	for id := range work {
		queue = append(queue, id)
	}
	for len(queue) > 0 {
		id := queue[0]
		queue = queue[1:]
		work[id] -= 2
		if work[id] > 0 {
			queue = append(queue, id)
		} else {
			done = append(done, id)
		}
	}
	return done
}

func main() {
	fmt.Println(finishOrder([]int{5, 2, 3}))
}
