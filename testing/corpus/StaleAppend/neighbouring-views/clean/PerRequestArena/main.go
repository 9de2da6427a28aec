// The arena's pieces are capped, and it is reset only between requests, when none is in use.

package main

import "fmt"

type arena struct{ block []int }

func (a *arena) keep(values []int) []int {
	start := len(a.block)
	a.block = append(a.block, values...)
	return a.block[start:len(a.block):len(a.block)]
}

func (a *arena) reset() { a.block = a.block[:0] }

func serve(a *arena, id int) {
	header := a.keep([]int{id, 1})
	body := a.keep([]int{id * 10, id * 20})
	header = append(header, len(body))
	fmt.Println(header, body)
}

func main() {
	a := &arena{make([]int, 0, 16)}
	for id := 1; id <= 3; id++ {
		serve(a, id)
		a.reset()
	}
}
