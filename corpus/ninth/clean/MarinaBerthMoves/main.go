// A boat is deleted from one map entry and appended to another, and each result goes back under its own key.

package main

import (
	"fmt"
	"slices"
)

type marina struct{ pontoons map[string][]string }

func (m *marina) move(boat, from, to string) {
	boats := m.pontoons[from]
	i := slices.Index(boats, boat)
	if i < 0 {
		return
	}
	boats = slices.Delete(boats, i, i+1)
	if len(boats) == 0 {
		delete(m.pontoons, from)
	} else {
		m.pontoons[from] = boats
	}
	m.pontoons[to] = append(m.pontoons[to], boat)
}

func main() {
	m := &marina{map[string][]string{"a": {"gull", "lark"}, "b": {"otter"}}}
	m.move("gull", "a", "c")
	m.move("otter", "b", "a")
	fmt.Println(m.pontoons)
}
