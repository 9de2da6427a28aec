// The report should count the different ships and then list every sighting, but counting removes the repeats from the log.

package main

import "fmt"

func distinct[T comparable](items []T) []T {
	seen := map[T]bool{}
	out := items[:0]
	for _, item := range items {
		if !seen[item] {
			seen[item] = true
			out = append(out, item) // want: StaleAppend
		}
	}
	return out
}

func report(sightings []string) {
	fmt.Println("ships", len(distinct(sightings))) // want: StaleAppend
	for hour, ship := range sightings {
		fmt.Println(hour, ship)
	}
}

func main() {
	report([]string{"tern", "tern", "skua", "puffin"})
}
