// The larger array is made with a length that copy fills before anything is appended.

package main

import "fmt"

type queue struct {
	items []int
	head  int
}

func (q *queue) grow() {
	live := q.items[q.head:]
	q.items = make([]int, len(live), 2*len(live)+2)
	copy(q.items, live)
	q.head = 0
}

func (q *queue) push(v int) {
	if len(q.items) == cap(q.items) {
		q.grow()
	}
	q.items = append(q.items, v)
}

func (q *queue) pop() int {
	v := q.items[q.head]
	q.head++
	if q.head == len(q.items) {
		q.items = q.items[:0]
		q.head = 0
	}
	return v
}

func main() {
	q := &queue{}
	for v := 1; v <= 7; v++ {
		q.push(v)
		if v%3 == 0 {
			fmt.Println(q.pop())
		}
	}
	fmt.Println(q.items[q.head:])
}
