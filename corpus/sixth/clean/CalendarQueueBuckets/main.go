// The buckets are made with a length to be indexed, and each grown bucket is stored back.

package main

import (
	"fmt"
	"slices"
)

type calendar struct {
	buckets [][]string
	now     int
}

func (c *calendar) schedule(name string, delay int) {
	at := c.now + delay
	for len(c.buckets) <= at {
		c.buckets = append(c.buckets, nil)
	}
	bucket := c.buckets[at]
	if !slices.Contains(bucket, name) {
		bucket = append(bucket, name)
	}
	c.buckets[at] = bucket
}

func (c *calendar) tick() []string {
	c.now++
	return c.buckets[c.now-1]
}

func main() {
	c := &calendar{buckets: make([][]string, 2)}
	c.schedule("retry", 1)
	c.schedule("expire", 3)
	c.schedule("ping", 1)
	for c.now < len(c.buckets) {
		fmt.Println(c.tick())
	}
}
