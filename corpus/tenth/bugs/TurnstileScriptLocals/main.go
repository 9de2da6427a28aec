// The script should store 42 in its second local, but a push has moved the stack away from the view of the locals.

package main

import "fmt"

type vm struct{ stack []int }

func (m *vm) run(code []int, base int) {
	locals := m.stack[base:]
	pc := 0
	for pc < len(code) {
		op, arg := code[pc], code[pc+1]
		pc += 2
		if op == 'p' {
			m.stack = append(m.stack, arg) // want: StaleAlias
		} else {
			top := len(m.stack) - 1
			locals[arg] = m.stack[top] // want: StaleAlias
			m.stack = m.stack[:top]
		}
	}
}

func main() {
	m := &vm{stack: []int{7, 0, 0}}
	m.run([]int{'p', 42, 's', 1}, 1)
	fmt.Println(m.stack)
}
