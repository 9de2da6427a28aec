// A fork gets a clipped view of the fillings, so neither it nor its parent can overwrite the other's.

package main

import (
	"fmt"
	"slices"
)

type builder struct{ fillings []string }

func (b *builder) add(filling string) *builder {
	b.fillings = append(b.fillings, filling)
	return b
}

func (b *builder) fork() *builder { return &builder{slices.Clip(b.fillings)} }

func main() {
	base := &builder{make([]string, 0, 8)}
	base.add("butter").add("lettuce")
	var orders []*builder
	for _, extra := range []string{"egg", "ham"} {
		orders = append(orders, base.fork().add(extra))
	}
	base.add("pickle")
	for _, order := range orders {
		fmt.Println(order.fillings)
	}
	fmt.Println(base.fillings)
}
