// Odd houses are kept in place and even ones set aside in another array, then the two are joined back into the field.

package main

import "fmt"

type round struct{ houses, aside []int }

func (r *round) oddsFirst() int {
	odd := r.houses[:0]
	r.aside = r.aside[:0]
	for _, h := range r.houses {
		if h%2 == 1 {
			odd = append(odd, h)
		} else {
			r.aside = append(r.aside, h)
		}
	}
	r.houses = append(odd, r.aside...)
	return len(odd)
}

func main() {
	r := &round{houses: []int{2, 3, 8, 11, 14, 15}}
	turn := r.oddsFirst()
	fmt.Println(r.houses[:turn], r.houses[turn:])
}
