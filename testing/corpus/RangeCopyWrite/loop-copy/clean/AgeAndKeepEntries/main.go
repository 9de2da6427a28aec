// Each tick ages the loop's copy of an entry and appends that copy to the survivors.

package main

import "fmt"

type entry struct {
	key string
	ttl int
}

type cache struct{ entries []entry }

func (c *cache) put(key string, ttl int) { c.entries = append(c.entries, entry{key, ttl}) }

func (c *cache) tick() {
	old := c.entries
	c.entries = c.entries[:0]
	for _, e := range old {
		e.ttl--
		if e.ttl > 0 {
			c.entries = append(c.entries, e)
		}
	}
}

func main() {
	c := &cache{}
	for _, key := range []string{"abc", "d", "efgh", "ij"} {
		c.put(key, len(key))
		c.tick()
		fmt.Println(c.entries)
	}
}
