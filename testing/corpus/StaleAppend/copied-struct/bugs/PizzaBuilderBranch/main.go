// Two orders branched from one builder should differ, but the branch shares the toppings' spare capacity.

package main

import "fmt"

type builder struct {
	size     string
	toppings []string
}

func (b *builder) add(topping string) *builder {
	b.toppings = append(b.toppings, topping) // want: StaleAppend
	return b
}

func (b *builder) branch() *builder {
	return &builder{b.size, b.toppings} // want: StaleAppend
}

func main() {
	base := &builder{size: "large"}
	for _, topping := range []string{"tomato", "cheese", "basil"} {
		base.add(topping)
	}
	mild := base.branch().add("olives")
	hot := base.branch().add("chilli") // want: StaleAppend
	fmt.Println(mild.size, mild.toppings)
	fmt.Println(hot.size, hot.toppings)
}
