// The shared filters are the source of the append, and the destination is a new literal each time.

package main

import "fmt"

type gateway struct{ filters []string }

func (g *gateway) guarded(guard string) []string {
	return append([]string{guard}, g.filters...)
}

func main() {
	g := &gateway{make([]string, 0, 8)}
	g.filters = append(g.filters, "log", "zip")
	admin := g.guarded("staff")
	shop := g.guarded("guest")
	fmt.Println(admin, shop)
}
