// Earlier snapshots are prefixes of a log that only grows, so no append touches what they show.

package main

import "fmt"

type chronicle struct{ events []string }

func (c *chronicle) note(event string) []string {
	c.events = append(c.events, event)
	return c.events
}

func main() {
	c := &chronicle{make([]string, 0, 8)}
	morning := c.note("dawn")
	midday := c.note("noon")
	evening := c.note("dusk")
	fmt.Println(morning, midday, evening)
}
