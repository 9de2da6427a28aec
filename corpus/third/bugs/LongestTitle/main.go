// The longest title that fits should be chosen, but a later attempt that is rejected overwrites it.

package main

import "fmt"

func title(endings []string, width int) []byte {
	stem := append(make([]byte, 0, 64), "The "...)
	best := stem
	for _, ending := range endings {
		attempt := append(stem, ending...) // want: StaleAppend
		if len(attempt) > width || len(attempt) <= len(best) {
			continue
		}
		best = attempt
	}
	return best
}

func main() {
	fmt.Println(string(title([]string{"Sea", "River", "Archipelago"}, 10)))
}
