// The map holds pointers, so appending to the fetched list's field needs no store back.

package main

import "fmt"

type wishlist struct {
	items []string
}

func wish(lists map[string]*wishlist, customer, item string) {
	list := lists[customer]
	list.items = append(list.items, item)
}

func main() {
	lists := map[string]*wishlist{}
	lists["ann"] = &wishlist{}
	wish(lists, "ann", "tea")
	wish(lists, "ann", "jam")
	fmt.Println(lists["ann"].items)
}
