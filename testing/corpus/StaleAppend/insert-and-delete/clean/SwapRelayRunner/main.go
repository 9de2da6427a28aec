// The inner append overwrites exactly the runner being replaced, and the tail starts after that slot.

package main

import "fmt"

func replace(team []string, leg int, runner string) []string {
	return append(append(team[:leg], runner), team[leg+1:]...)
}

func main() {
	team := []string{"ida", "jo", "kim"}
	team = replace(team, 1, "lu")
	fmt.Println(team)
}
