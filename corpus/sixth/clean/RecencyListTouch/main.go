// The key is read before its slot is closed up, and the shortened order is stored back.

package main

import "fmt"

type lru struct {
	order   []string
	evicted []string
}

func (c *lru) removeAt(i int) string {
	key := c.order[i]
	c.order = append(c.order[:i], c.order[i+1:]...)
	return key
}

func (c *lru) touch(key string) {
	for i, k := range c.order {
		if k == key {
			c.removeAt(i)
			break
		}
	}
	if len(c.order) == 3 {
		c.evicted = append(c.evicted, c.removeAt(0))
	}
	c.order = append(c.order, key)
}

func main() {
	c := &lru{}
	for _, key := range []string{"a", "b", "c", "a", "d", "c", "e"} {
		c.touch(key)
	}
	fmt.Println(c.order, c.evicted)
}
