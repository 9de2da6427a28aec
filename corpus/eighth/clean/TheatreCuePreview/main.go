// The loop's copy of each cursor is advanced to look ahead, and the real cursors are meant to stay where they are.

package main

import "fmt"

type cursor struct{ cues []string }

func (c *cursor) next() string {
	cue := c.cues[0]
	c.cues = c.cues[1:]
	return cue
}

func afterNext(desks []cursor) []string {
	var standby []string
	for _, c := range desks {
		c.next()
		if len(c.cues) > 0 {
			standby = append(standby, c.next())
		}
	}
	return standby
}

func main() {
	desks := []cursor{{[]string{"dim", "spot"}}, {[]string{"rain", "thunder", "bell"}}}
	fmt.Println("standby", afterNext(desks))
	fmt.Println("go", desks[0].next(), desks[1].next())
}
