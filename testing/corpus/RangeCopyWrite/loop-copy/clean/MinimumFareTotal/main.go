// The loop's copy is raised to the minimum only to work out the total.

package main

import "fmt"

type trip struct{ fare int }

func total(trips []trip, minimum int) int {
	sum := 0
	for _, t := range trips {
		if t.fare < minimum {
			t.fare = minimum
		}
		sum += t.fare
	}
	return sum
}

func main() {
	trips := []trip{{9}, {}}
	fmt.Println(total(trips, 4), trips[1].fare)
}
