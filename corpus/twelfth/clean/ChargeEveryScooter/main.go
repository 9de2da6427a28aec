// The loop ranges over pointers, so the mutating method reaches the real scooters.

package main

import "fmt"

type scooter struct{ charge int }

func (s *scooter) topUp(amount int) {
	s.charge = min(100, s.charge+amount)
}

func chargeAll(fleet []*scooter) {
	for _, s := range fleet {
		s.topUp(60)
	}
}

func main() {
	fleet := []*scooter{{}, {}}
	fleet[1].charge = 70
	chargeAll(fleet)
	fmt.Println(fleet[0].charge, fleet[1].charge)
}
