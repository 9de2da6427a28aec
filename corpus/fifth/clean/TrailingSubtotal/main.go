// The subtotal is appended to the tail of a literal, which has no spare capacity to share.

package main

import "fmt"

type budget struct {
	costs []int
	fixed int
}

func (b *budget) variableCosts() []int {
	return b.costs[b.fixed:]
}

func withSum(values []int) []int {
	sum := 0
	for _, v := range values {
		sum += v
	}
	return append(values, sum)
}

func main() {
	b := &budget{[]int{700, 120, 45, 60}, 2}
	report := withSum(b.variableCosts())
	fmt.Println(report, append(b.costs, 100))
}
