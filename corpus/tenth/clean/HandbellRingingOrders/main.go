// Backtracking deletes a bell from the field and inserts it again at the same place before trying the next.

package main

import (
	"fmt"
	"slices"
)

type ringers struct{ waiting, order []int }

func (r *ringers) ring() {
	if len(r.waiting) == 0 {
		fmt.Println(r.order)
		return
	}
	for i := 0; i < len(r.waiting); i++ {
		bell := r.waiting[i]
		r.waiting = slices.Delete(r.waiting, i, i+1)
		r.order = append(r.order, bell)
		r.ring()
		r.order = r.order[:len(r.order)-1]
		r.waiting = slices.Insert(r.waiting, i, bell)
	}
}

func main() {
	r := &ringers{waiting: []int{1, 2, 3}}
	r.ring()
	fmt.Println("waiting", r.waiting)
}
