// The hamper should include the extras, but it took the slice header before they were appended.

package main

import "fmt"

type hamper struct{ items []string }

func pack(extras []string) hamper {
	items := append(make([]string, 0, 8), "bread", "pickle")
	h := hamper{items}
	for _, e := range extras {
		if e != "" {
			items = append(items, e) // want: DiscardedAppend
		}
	}
	return h
}

func main() {
	fmt.Println(pack([]string{"plums", "", "cider"}).items)
}
