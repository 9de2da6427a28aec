// Both buttons should be given a width, but adding the second moves the array from under the handle of the first.

package main

import "fmt"

type button struct{ width int }

type dialog struct{ buttons []button }

func (d *dialog) add() *button {
	d.buttons = append(d.buttons, button{}) // want: StaleAlias
	return &d.buttons[len(d.buttons)-1]
}

func main() {
	d := &dialog{buttons: make([]button, 0, 1)}
	ok := d.add()
	cancel := d.add() // want: StaleAlias
	ok.width = 40     // want: StaleAlias
	cancel.width = 70
	fmt.Println(d.buttons[0].width, d.buttons[1].width)
}
