// A vent with no threshold should get the default, but the helper is given the address of the loop's copy.

package main

import "fmt"

type vent struct{ opensAt int }

type config struct{ vents []vent }

func fillDefaults(v *vent) {
	if v.opensAt == 0 {
		v.opensAt = 24
	}
}

func (c *config) complete() {
	for _, v := range c.vents {
		fillDefaults(&v) // want: RangeCopyWrite
	}
}

func main() {
	c := &config{make([]vent, 2)}
	c.vents[0].opensAt = 30
	c.complete()
	fmt.Println(c.vents)
}
