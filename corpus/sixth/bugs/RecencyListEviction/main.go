// Touching a key should move it to the end of the order, but the shortened slice is never stored.

package main

import (
	"fmt"
	"slices"
)

type lru struct {
	order []string
	limit int
}

func (c *lru) touch(key string) {
	if i := slices.Index(c.order, key); i >= 0 {
		_ = slices.Delete(c.order, i, i+1) // want: DiscardedAppend
	}
	c.order = append(c.order, key)
	c.evict()
}

func (c *lru) evict() {
	for len(c.order) > c.limit {
		fmt.Println("evict", c.order[0])
		c.order = c.order[1:]
	}
}

func main() {
	c := &lru{limit: 3}
	for _, key := range []string{"a", "b", "c", "a"} {
		c.touch(key)
	}
	fmt.Println(c.order)
}
