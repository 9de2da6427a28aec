// The first party should have three votes, but the index points into arrays that the tallies have outgrown.

package main

import "fmt"

type tally struct{ votes int }

func count(ballots []string) []tally {
	var tallies []tally
	byParty := map[string]*tally{}
	for _, party := range ballots {
		if _, ok := byParty[party]; !ok {
			tallies = append(tallies, tally{}) // want: StaleAlias
			byParty[party] = &tallies[len(tallies)-1]
		}
		byParty[party].votes++ // want: StaleAlias
	}
	return tallies
}

func main() {
	for _, t := range count([]string{"a", "b", "c", "d", "e", "a", "a"}) {
		fmt.Println(t.votes)
	}
}
