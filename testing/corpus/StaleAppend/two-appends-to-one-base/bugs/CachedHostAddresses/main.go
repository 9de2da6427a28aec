// Each client should get the cached addresses and its own fallback, but both extend the cache's slice.

package main

import "fmt"

type cache struct {
	hosts  map[string][]string
	misses int
}

func (c *cache) lookup(host string) []string {
	found, ok := c.hosts[host]
	if !ok {
		c.misses++
		found = make([]string, 0, 4)
		found = append(found, host+"-a", host+"-b")
		c.hosts[host] = found
	}
	return found
}

func (c *cache) candidates(host, fallback string) []string {
	return append(c.lookup(host), fallback) // want: StaleAppend
}

func main() {
	c := &cache{hosts: map[string][]string{}}
	east := c.candidates("db", "east")
	west := c.candidates("db", "west") // want: StaleAppend
	fmt.Println(east, west, c.misses)
}
