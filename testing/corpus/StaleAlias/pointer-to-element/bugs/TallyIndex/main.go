// The first candidate should have three votes, but the index points into an array that the tallies have left.

package main

import "fmt"

type tally struct {
	votes int
}

func main() {
	var tallies []tally
	byName := map[string]*tally{}
	for _, name := range []string{"ann", "bob", "ann", "ann"} {
		if byName[name] == nil {
			tallies = append(tallies, tally{})      // want: StaleAlias
			byName[name] = &tallies[len(tallies)-1] // want: StaleAlias
		}
		byName[name].votes++ // want: StaleAlias
	}
	fmt.Println(tallies[0].votes, tallies[1].votes)
}
