// Dividing 17 by 5 should leave 3 and 2, but pushing the quotient overwrites the dividend before the remainder is taken.

package main

import "fmt"

type abacus struct{ stack []int }

func (a *abacus) push(v int) {
	a.stack = append(a.stack, v) // want: StaleAppend
}

func (a *abacus) take(n int) []int {
	cut := len(a.stack) - n
	args := a.stack[cut:]
	a.stack = a.stack[:cut]
	return args
}

func (a *abacus) divMod() {
	args := a.take(2)
	a.push(args[0] / args[1]) // want: StaleAppend
	a.push(args[0] % args[1])
}

func main() {
	a := &abacus{}
	a.push(17)
	a.push(5)
	a.divMod()
	fmt.Println(a.stack)
}
