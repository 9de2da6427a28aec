// A large order should include a sample, but it is appended after the order has taken its copy of the header.

package main

import "fmt"

type order struct {
	total int
	items []string
}

func checkout(product string, total int) order {
	items := make([]string, 0, 4)
	items = append(items, product)
	o := order{total, items}
	if total >= 50 {
		items = append(items, "sample") // want: DiscardedAppend
	}
	return o
}

func main() {
	o := checkout("teapot", 64)
	fmt.Println(o.total, o.items)
}
