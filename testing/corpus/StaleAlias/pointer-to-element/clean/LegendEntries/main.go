// Each pointer that add returns is finished with before the next add can move the array.

package main

import "fmt"

type entry struct {
	width int
}

type legend struct {
	entries []entry
}

func (l *legend) add() *entry {
	l.entries = append(l.entries, entry{})
	return &l.entries[len(l.entries)-1]
}

func main() {
	l := &legend{}
	sales := l.add()
	sales.width = 3
	costs := l.add()
	costs.width = 1
	fmt.Println(l.entries[0].width, l.entries[1].width)
}
