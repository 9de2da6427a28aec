// The field is filtered in place, and only its dead tail is touched before the result replaces it.

package main

import "fmt"

type clock struct{ alarms []int }

func (c *clock) tick(now int) {
	waiting := c.alarms[:0]
	for _, at := range c.alarms {
		if at <= now {
			fmt.Println("ring", at)
		} else {
			waiting = append(waiting, at)
		}
	}
	clear(c.alarms[len(waiting):])
	c.alarms = waiting
}

func main() {
	c := &clock{alarms: []int{9, 3, 12, 5}}
	c.tick(5)
	c.tick(10)
	fmt.Println(c.alarms)
}
