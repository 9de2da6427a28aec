// The append goes through a pointer to the element, so the ferry itself gains the car.

package main

import "fmt"

type ferry struct {
	lanes int
	cars  []string
}

func board(fleet []ferry, i int, car string) bool {
	f := &fleet[i]
	if len(f.cars) >= f.lanes {
		return false
	}
	f.cars = append(f.cars, car)
	return true
}

func main() {
	fleet := make([]ferry, 1)
	fleet[0].lanes = 1
	van := board(fleet, 0, "van")
	bus := board(fleet, 0, "bus")
	fmt.Println(van, bus, fleet[0].cars)
}
