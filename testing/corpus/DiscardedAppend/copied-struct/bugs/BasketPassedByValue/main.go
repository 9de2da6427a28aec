// The pear should end up in the basket, but it is added to a copy of the struct.

package main

import "fmt"

type basket struct{ items []string }

func (b basket) put(item string) {
	b.items = append(b.items, item) // want: DiscardedAppend
}

func main() {
	b := basket{[]string{"fig"}}
	b.put("pear") // want: DiscardedAppend
	fmt.Println(b.items)
}
