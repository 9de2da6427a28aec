// Repeat offenders should be counted, but the map is only made in strict mode and the write panics.

package main

import "fmt"

func review(events []string, strict bool) int {
	var strikes map[string]int
	if strict {
		strikes = map[string]int{}
	}
	for _, user := range events {
		if user == "system" {
			continue
		}
		strikes[user]++ // want: NilMapWrite
	}
	return len(strikes)
}

func main() {
	defer func() {
		if p := recover(); p != nil {
			fmt.Println("panic:", p)
		}
	}()
	fmt.Println(review([]string{"kim", "system", "kim"}, true))
	fmt.Println(review([]string{"system", "lee"}, false))
}
