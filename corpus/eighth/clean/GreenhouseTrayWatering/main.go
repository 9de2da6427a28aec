// The loop's copy of a tray shares its cells with the original, so writes to the cells are kept.

package main

import "fmt"

type tray struct {
	dose  int
	cells []int
}

func (t *tray) water() {
	for i := range t.cells {
		t.cells[i] += t.dose
	}
}

func main() {
	trays := []tray{{2, []int{1, 0, 3}}, {5, []int{4, 4}}}
	for _, t := range trays {
		t.water()
		t.cells[0] = 0
	}
	fmt.Println(trays)
}
