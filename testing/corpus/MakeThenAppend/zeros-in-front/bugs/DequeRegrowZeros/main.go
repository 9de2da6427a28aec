// Growing the queue should keep its items in order, but they are appended after a run of zeros.

package main

import "fmt"

type queue struct {
	items []int
	head  int
}

func (q *queue) grow() {
	live := q.items[q.head:]
	bigger := make([]int, len(live), 2*len(live)+2) // want: MakeThenAppend
	q.items = append(bigger, live...)               // want: MakeThenAppend
	q.head = 0
}

func (q *queue) push(v int) {
	if len(q.items) == cap(q.items) {
		q.grow()
	}
	q.items = append(q.items, v)
}

func (q *queue) pop() int {
	q.head++
	return q.items[q.head-1]
}

func main() {
	q := &queue{}
	for v := 1; v <= 3; v++ {
		q.push(v)
	}
	for q.head < len(q.items) {
		fmt.Println(q.pop())
	}
}
