// The loop's copy is changed to price a longer shift, and the rota is meant to stay as it is.

package main

import "fmt"

type shift struct{ hours int }

func (s *shift) pay() int {
	return 10*s.hours + 5*max(0, s.hours-8)
}

func estimate(rota []shift, extra int) int {
	total := 0
	for _, s := range rota {
		s.hours += extra
		total += s.pay()
	}
	return total
}

func main() {
	rota := make([]shift, 2)
	rota[0].hours, rota[1].hours = 8, 5
	fmt.Println(estimate(rota, 2), rota[0].hours)
}
