// A full cabin is stored as it is, and the next one starts in a new array.

package main

import "fmt"

type lift struct {
	cabin []string
	gone  [][]string
}

func (l *lift) depart() {
	l.gone = append(l.gone, l.cabin)
	l.cabin = make([]string, 0, 2)
}

func (l *lift) board(name string) {
	if len(l.cabin) == 2 {
		l.depart()
	}
	l.cabin = append(l.cabin, name)
}

func main() {
	l := &lift{}
	for _, name := range []string{"al", "bo", "cy", "di", "ed"} {
		l.board(name)
	}
	fmt.Println(l.gone, l.cabin)
}
