// A memoised chain is extended through a helper that copies it first.

package main

import "fmt"

var memo = map[int][]int{}

func plus(chain []int, v int) []int {
	longer := make([]int, len(chain)+1)
	copy(longer, chain)
	longer[len(chain)] = v
	return longer
}

func chain(n int) []int {
	if _, ok := memo[n]; n > 0 && !ok {
		memo[n] = plus(chain(n/2), n)
	}
	return memo[n]
}

func main() {
	fmt.Println(chain(8), chain(9), chain(4))
}
