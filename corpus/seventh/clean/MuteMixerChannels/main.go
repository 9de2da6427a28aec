// The loop ranges over pointers, so the method changes the channels themselves.

package main

import "fmt"

type channel struct{ level, saved int }

func (c *channel) mute() {
	c.saved = c.level
	c.level = 0
}

func muteAll(channels []*channel) {
	for _, c := range channels {
		c.mute()
	}
}

func main() {
	desk := []*channel{{}, {}}
	desk[1].level = 7
	muteAll(desk)
	fmt.Println(desk[1].level, desk[1].saved)
}
