// Each step appends to a copy of the recipe and returns it, and the chain never forks.

package main

import "fmt"

type recipe struct{ parts []string }

func (r recipe) with(part string) recipe {
	r.parts = append(r.parts, part)
	return r
}

func main() {
	drink := recipe{}.with("ice").with("lime")
	for _, extra := range []string{"mint", "soda"} {
		drink = drink.with(extra)
	}
	fmt.Println(drink.parts)
}
