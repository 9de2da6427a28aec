// The admin group should check credentials, but the public group's cache step takes the place of that check.

package main

import "fmt"

type group struct {
	chain []string
}

func newGroup() *group {
	return &group{chain: make([]string, 0, 8)}
}

func (g *group) use(step string) {
	g.chain = append(g.chain, step) // want: StaleAppend
}

func (g *group) subgroup() *group {
	sub := newGroup()
	sub.chain = g.chain // want: StaleAppend
	return sub
}

func main() {
	root := newGroup()
	root.use("recover")
	admin := root.subgroup()
	open := root.subgroup()
	admin.use("auth")
	open.use("cache") // want: StaleAppend
	fmt.Println(admin.chain, open.chain)
}
