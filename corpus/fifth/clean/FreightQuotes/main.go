// The loop changes its copy of each shipment on purpose, and keeps the copies as quotes.

package main

import "fmt"

type shipment struct {
	name   string
	mode   string
	weight int
	price  int
}

func quote(shipments []shipment, ceiling int) []shipment {
	quotes := make([]shipment, 0, len(shipments))
	var manual []string
	for _, s := range shipments {
		if s.weight == 0 {
			continue
		}
		switch s.mode {
		case "air":
			s.price = 9 * s.weight
		case "sea":
			s.weight = max(s.weight, 50)
			s.price = 2 * s.weight
		default:
			manual = append(manual, s.name)
			continue
		}
		for over := s.weight - 100; over > 0; over -= 25 {
			s.price += 15
		}
		if s.price > ceiling {
			s.price = ceiling
		}
		quotes = append(quotes, s)
	}
	fmt.Println("manual", manual)
	return quotes
}

func main() {
	shipments := []shipment{{"pump", "air", 140, 0}, {"rug", "sea", 12, 0}, {"boat", "road", 900, 0}}
	for _, q := range quote(shipments, 1000) {
		fmt.Println(q.name, q.weight, q.price)
	}
	fmt.Println(shipments[1].weight, shipments[1].price)
}
