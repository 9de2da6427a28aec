// The map is nil unless the review is strict, and only a strict review writes to it.

package main

import "fmt"

func review(events []string, strict bool) int {
	var penalties map[string]int
	if strict {
		penalties = map[string]int{}
	}
	repeats := 0
	for _, user := range events {
		if penalties[user] > 0 {
			repeats++
		}
		if strict && user != "system" {
			penalties[user]++
		}
	}
	return repeats
}

func main() {
	events := []string{"kim", "system", "kim"}
	fmt.Println(review(events, true), review(events, false))
}
