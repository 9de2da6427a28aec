// The report should list every cost and the reserve, but the subtotal is appended to a prefix and replaces a cost.

package main

import "fmt"

type budget struct {
	costs []int
	fixed int
}

func (b *budget) fixedCosts() []int {
	return b.costs[:b.fixed]
}

func withSum(values []int) []int {
	sum := 0
	for _, v := range values {
		sum += v
	}
	return append(values, sum) // want: StaleAppend
}

func main() {
	b := &budget{[]int{700, 120, 45, 60}, 2}
	fmt.Println(withSum(b.fixedCosts())) // want: StaleAppend
	fmt.Println(append(b.costs, 100))
}
