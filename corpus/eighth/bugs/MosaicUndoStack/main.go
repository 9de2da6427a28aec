// Undo should bring the lifted tile back, but the saved state shares its array with the row that was shifted.

package main

import "fmt"

type mosaic struct {
	tiles   []string
	history [][]string
}

func (m *mosaic) checkpoint() {
	m.history = append(m.history, m.tiles)
}

func (m *mosaic) lift(i int) {
	m.checkpoint()
	m.tiles = append(m.tiles[:i], m.tiles[i+1:]...) // want: StaleAppend
}

func (m *mosaic) undo() {
	top := len(m.history) - 1
	m.tiles = m.history[top]
	m.history = m.history[:top]
}

func main() {
	m := &mosaic{tiles: []string{"jade", "gold", "rust", "ivory"}}
	m.lift(1) // want: StaleAppend
	m.undo()
	fmt.Println(m.tiles)
}
