// A mounted router starts from a clipped view of its parent's chain, so its first append moves it away.

package main

import (
	"fmt"
	"slices"
)

type router struct {
	chain []string
}

func newRouter() *router {
	return &router{make([]string, 0, 8)}
}

func (r *router) use(step string) {
	r.chain = append(r.chain, step)
}

func (r *router) mount() *router {
	sub := newRouter()
	sub.chain = slices.Clip(r.chain)
	return sub
}

func main() {
	root := newRouter()
	root.use("recover")
	admin := root.mount()
	open := root.mount()
	admin.use("auth")
	open.use("cache")
	root.use("log")
	fmt.Println(root.chain, admin.chain, open.chain)
}
