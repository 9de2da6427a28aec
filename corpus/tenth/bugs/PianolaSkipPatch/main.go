// The skip should be patched to point past the notes, but the operand's view belongs to the array the roll has outgrown.

package main

import "fmt"

const opSkip, opNote = 1, 2

type roll struct{ code []int }

func (r *roll) emit(op, operand int) []int {
	r.code = append(r.code, op, operand) // want: StaleAlias
	return r.code[len(r.code)-1:]
}

func (r *roll) optional(notes []int) {
	target := r.emit(opSkip, -1)
	for _, n := range notes {
		r.emit(opNote, n) // want: StaleAlias
	}
	target[0] = len(r.code) // want: StaleAlias
}

func main() {
	r := &roll{}
	r.optional([]int{60, 64, 67})
	fmt.Println(r.code)
}
