// The search should be limited to free cabins, but the builder's result is ignored and the condition is lost.

package main

import (
	"fmt"
	"slices"
)

type query struct {
	table      string
	conditions []string
}

func (q query) where(condition string) query {
	return query{q.table, append(slices.Clip(q.conditions), condition)}
}

func search(day string, freeOnly bool) query {
	q := query{table: "cabins"}.where("day=" + day)
	if freeOnly {
		q.where("booked=0") // want: DiscardedAppend
	}
	return q
}

func main() {
	q := search("sat", true)
	fmt.Println(q.table, q.conditions)
}
