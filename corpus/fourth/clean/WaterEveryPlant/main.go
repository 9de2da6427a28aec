// The loop ranges over pointers, so the mutating method reaches the plants themselves.

package main

import "fmt"

type plant struct{ moisture int }

func (p *plant) water(amount int) {
	p.moisture += amount
}

type bed struct{ plants []*plant }

func (b *bed) waterAll() {
	for _, p := range b.plants {
		p.water(5)
	}
}

func main() {
	b := &bed{}
	b.plants = append(b.plants, &plant{})
	b.waterAll()
	fmt.Println(b.plants[0].moisture)
}
