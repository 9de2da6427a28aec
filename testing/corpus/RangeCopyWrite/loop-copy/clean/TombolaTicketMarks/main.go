// The method is called on the loop's copy, but it writes through a slice that the copy shares with the element.

package main

import (
	"fmt"
	"slices"
)

type ticket struct{ numbers []int }

func (t *ticket) cross(drawn int) {
	if i := slices.Index(t.numbers, drawn); i >= 0 {
		t.numbers[i] = -drawn
	}
}

func call(tickets []ticket, drawn int) {
	for _, t := range tickets {
		t.cross(drawn)
	}
}

func main() {
	tickets := make([]ticket, 2)
	tickets[0].numbers = []int{4, 17, 30}
	tickets[1].numbers = []int{17, 21}
	call(tickets, 17)
	fmt.Println(tickets[0].numbers, tickets[1].numbers)
}
