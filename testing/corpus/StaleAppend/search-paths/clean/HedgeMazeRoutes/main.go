// Each queued route is made at its full length and filled by copy, so routes from one fork share nothing.

package main

import "fmt"

func extend(route []int, to int) []int {
	longer := make([]int, len(route)+1)
	longer[copy(longer, route)] = to
	return longer
}

func main() {
	paths := [][]int{{1}, {2}, {3, 4}, {5}, {5}, nil}
	queue := [][]int{{0}}
	for len(queue) > 0 {
		level := queue
		queue = queue[len(queue):]
		for _, route := range level {
			at := route[len(route)-1]
			if at == 5 {
				fmt.Println(route)
			}
			for _, to := range paths[at] {
				queue = append(queue, extend(route, to))
			}
		}
	}
}
