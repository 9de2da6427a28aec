// The embedded type builds a new roomy list on every call, so each override extends its own.

package main

import "fmt"

type trip struct{}

func (trip) kit() []string {
	return append(make([]string, 0, 8), "helmet", "lamp")
}

type wetTrip struct {
	trip
	suit string
}

func (w wetTrip) kit() []string { return append(w.trip.kit(), w.suit) }

func main() {
	t := wetTrip{suit: "wetsuit"}
	mine := t.kit()
	t.suit = "drysuit"
	fmt.Println(mine, t.kit())
}
