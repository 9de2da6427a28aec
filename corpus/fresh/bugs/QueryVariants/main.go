// Two queries should refine one base query differently, but the first gets the condition of the second.

package main

import "fmt"

type query struct {
	table      string
	conditions []string
}

func from(table string) query {
	return query{table, make([]string, 0, 4)}
}

func (q query) where(condition string) query {
	return query{q.table, append(q.conditions, condition)} // want: StaleAppend
}

func main() {
	active := from("users").where("active")
	minors := active.where("age<18")
	seniors := active.where("age>65") // want: StaleAppend
	fmt.Println(minors.table, minors.conditions, seniors.conditions)
}
