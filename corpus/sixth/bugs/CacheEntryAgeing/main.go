// Entries should expire after two ticks, but each tick ages a copy.

package main

import (
	"fmt"
	"slices"
)

type entry struct {
	key string
	ttl int
}

func (e *entry) age() { e.ttl-- }

type cache struct{ entries []entry }

func (c *cache) put(key string) { c.entries = append(c.entries, entry{key, 2}) }

func (c *cache) tick() {
	for _, e := range c.entries {
		e.age() // want: RangeCopyWrite
	}
	c.entries = slices.DeleteFunc(c.entries, func(e entry) bool { return e.ttl <= 0 })
}

func main() {
	c := &cache{}
	for _, key := range []string{"a", "b", "c"} {
		c.put(key)
		c.tick()
		fmt.Println(len(c.entries))
	}
}
