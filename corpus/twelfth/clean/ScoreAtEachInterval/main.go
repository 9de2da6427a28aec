// Each stored snapshot is a prefix of a list that only grows, so later appends never touch it.

package main

import "fmt"

func main() {
	goals := make([]string, 0, 8)
	var snapshots [][]string
	for _, event := range []string{"home", "break", "away", "home", "break", "away"} {
		if event == "break" {
			snapshots = append(snapshots, goals)
		} else {
			goals = append(goals, event)
		}
	}
	fmt.Println(snapshots, goals)
}
