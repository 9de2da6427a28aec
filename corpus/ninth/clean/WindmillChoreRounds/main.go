// Two fields swap buffers, so chores queued during a round never land in the list being run.

package main

import "fmt"

type mill struct{ queued, spare []int }

func (m *mill) queue(sacks int) {
	m.queued = append(m.queued, sacks)
}

func (m *mill) round() {
	running := m.queued
	m.queued = m.spare[:0]
	for _, sacks := range running {
		if sacks > 1 {
			m.queue(sacks / 2)
			m.queue(sacks - sacks/2)
		}
	}
	fmt.Println("ran", running)
	m.spare = running
}

func main() {
	m := &mill{}
	m.queue(6)
	for len(m.queued) > 0 {
		m.round()
	}
}
