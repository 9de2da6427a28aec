// The item should land in the customer's cart, but the struct read from the map is a copy that is never stored back.

package main

import "fmt"

type cart struct {
	items []string
}

func buy(carts map[string]cart, customer, item string) {
	c := carts[customer]
	c.items = append(c.items, item) // want: DiscardedAppend
}

func main() {
	carts := map[string]cart{}
	carts["ann"] = cart{}
	buy(carts, "ann", "tea")
	fmt.Println(carts["ann"].items)
}
