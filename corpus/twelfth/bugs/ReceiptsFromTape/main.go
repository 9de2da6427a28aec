// Each receipt should keep its own amounts, but the reused buffer lets the second receipt overwrite the first.

package main

import "fmt"

type receipt struct {
	number  int
	amounts []int
}

func receipts(tape []int) []receipt {
	var out []receipt
	amounts := make([]int, 0, 8)
	for _, v := range tape {
		if v != 0 {
			amounts = append(amounts, v) // want: StaleAppend
			continue
		}
		out = append(out, receipt{len(out) + 1, amounts}) // want: StaleAppend
		amounts = amounts[:0]
	}
	return out
}

func main() {
	for _, r := range receipts([]int{4, 9, 2, 0, 7, 5, 0}) {
		fmt.Println(r.number, r.amounts)
	}
}
