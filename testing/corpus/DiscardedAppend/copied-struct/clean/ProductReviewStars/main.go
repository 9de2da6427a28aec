// The struct is copied out of the map, extended and stored back under the same key.

package main

import "fmt"

type reviews struct {
	total int
	stars []int
}

func rate(byProduct map[string]reviews, product string, stars int) {
	r := byProduct[product]
	r.stars = append(r.stars, stars)
	r.total += stars
	byProduct[product] = r
}

func main() {
	byProduct := map[string]reviews{}
	rate(byProduct, "lamp", 4)
	rate(byProduct, "rug", 2)
	rate(byProduct, "lamp", 5)
	fmt.Println(byProduct["lamp"].total, byProduct["lamp"].stars, byProduct["rug"].stars)
}
