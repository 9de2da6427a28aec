// Siblings share the trail's spare room, but the search stops as soon as one trail is returned.

package main

import "fmt"

func search(doors [][]int, trail []int, room, exit int) ([]int, bool) {
	trail = append(trail, room)
	if room == exit {
		return trail, true
	}
	for _, next := range doors[room] {
		if found, ok := search(doors, trail, next, exit); ok {
			return found, true
		}
	}
	return nil, false
}

func main() {
	doors := [][]int{{1, 2, 4}, {}, {3}, {}, {}}
	trail, _ := search(doors, make([]int, 0, 8), 0, 3)
	fmt.Println(trail)
}
