// The append is refused once capacity is reached, so pointers to earlier berths never go stale.

package main

import "fmt"

type berth struct{ fee int }

type marina struct{ berths []berth }

func (m *marina) moor() *berth {
	if len(m.berths) == cap(m.berths) {
		return nil
	}
	m.berths = append(m.berths, berth{})
	return &m.berths[len(m.berths)-1]
}

func main() {
	m := &marina{make([]berth, 0, 2)}
	first, second := m.moor(), m.moor()
	full := m.moor() == nil
	first.fee, second.fee = 30, 45
	fmt.Println(m.berths, full)
}
