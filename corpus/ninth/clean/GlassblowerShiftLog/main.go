// The logger is cloned with its fields clipped, so extending the clone never touches a sibling.

package main

import (
	"fmt"
	"slices"
)

type logger struct{ fields []string }

func (l *logger) fork() *logger {
	return &logger{slices.Clip(l.fields)}
}

func (l *logger) with(field string) *logger {
	child := l.fork()
	child.fields = append(child.fields, field)
	return child
}

func main() {
	shop := (&logger{}).with("shop=east").with("day=fri").with("shift=early")
	furnace := shop.with("at=furnace")
	lehr := shop.with("at=lehr")
	fmt.Println(furnace.fields, lehr.fields)
}
