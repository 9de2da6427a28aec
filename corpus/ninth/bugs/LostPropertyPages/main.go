// Every page should be collected, but the result of the recursive call is dropped and only the first page is returned.

package main

import "fmt"

type office struct{ items []string }

func (o *office) list(cursor int) []string {
	return o.items[cursor:min(cursor+2, len(o.items))]
}

func fetchAll(o *office, cursor int, found []string) []string {
	page := o.list(cursor)
	found = append(found, page...)
	if len(page) == 2 {
		fetchAll(o, cursor+2, found) // want: DiscardedAppend
	}
	return found
}

func main() {
	o := &office{[]string{"glove", "flask", "banjo", "scarf", "kite"}}
	fmt.Println(fetchAll(o, 0, nil))
}
