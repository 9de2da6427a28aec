// The parent should count both the call and the child, but the second write uses the pointer from before the append.

package main

import "fmt"

type task struct{ calls, children int }

func fork(table []task, pid int) []task {
	if pid >= len(table) {
		return table
	}
	parent := &table[pid]
	parent.calls++
	table = append(table, task{}) // want: StaleAlias
	parent.children++             // want: StaleAlias
	return table
}

func main() {
	table := []task{{}}
	table = fork(table, 0)
	fmt.Println(len(table), table[0].calls, table[0].children)
}
