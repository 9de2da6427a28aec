// Every queued chain is extended at most once, because each member has a single sponsor.

package main

import "fmt"

func trace(sponsor []int) {
	queue := [][]int{{3}, {4}}
	for len(queue) > 0 {
		chain := queue[0]
		queue = queue[1:]
		next := sponsor[chain[len(chain)-1]]
		if next < 0 {
			fmt.Println(chain)
			continue
		}
		longer := append(chain, next)
		queue = append(queue, longer)
	}
}

func main() {
	trace([]int{-1, 0, 1, 2, 2})
}
