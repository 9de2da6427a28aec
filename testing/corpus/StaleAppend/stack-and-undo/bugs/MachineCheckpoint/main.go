// Restoring the checkpoint should bring back 4 and 5, but it shares the stack that the addition rewrote.

package main

import "fmt"

type checkpoint struct {
	steps int
	stack []int
}

type machine struct {
	steps int
	stack []int
}

func (m *machine) push(v int) {
	m.stack = append(m.stack, v) // want: StaleAppend
	m.steps++
}

func (m *machine) pop() int {
	v := m.stack[len(m.stack)-1]
	m.stack = m.stack[:len(m.stack)-1]
	return v
}

func (m *machine) save() checkpoint { return checkpoint{m.steps, m.stack} }

func (m *machine) restore(c checkpoint) {
	m.steps = c.steps
	m.stack = c.stack
}

func main() {
	m := &machine{}
	m.push(4)
	m.push(5)
	before := m.save()
	m.push(m.pop() + m.pop()) // want: StaleAppend
	m.restore(before)
	fmt.Println(m.steps, m.stack)
}
