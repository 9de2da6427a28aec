// The weekend tariff should halve the toll, but its last filter is replaced by the surcharge of the rush-hour tariff.

package main

import "fmt"

type filter func(int) int

func chain(shared []filter, last filter) filter {
	all := append(shared, last) // want: StaleAppend
	return func(toll int) int {
		for _, f := range all {
			toll = f(toll)
		}
		return toll
	}
}

func main() {
	shared := make([]filter, 0, 4)
	shared = append(shared, func(t int) int { return t + 2 })
	weekend := chain(shared, func(t int) int { return t / 2 })
	rush := chain(shared, func(t int) int { return t * 3 }) // want: StaleAppend
	fmt.Println(weekend(10), rush(10))
}
