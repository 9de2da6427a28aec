// The grown slice is stored back on every way out, including the early return.

package main

import "fmt"

var bids = map[string][]int{}

func bid(lot string, amount int) {
	history, ok := bids[lot]
	defer func() { bids[lot] = history }()
	if !ok {
		history = make([]int, 0, 4)
	} else if amount <= history[len(history)-1] {
		return
	}
	history = append(history, amount)
}

func main() {
	bid("vase", 19)
	bid("vase", 12)
	bid("vase", 21)
	fmt.Println(bids["vase"])
}
