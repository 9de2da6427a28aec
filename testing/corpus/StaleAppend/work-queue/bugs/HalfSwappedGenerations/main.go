// Each cell should divide in two, but the flip leaves both buffers on one array and the children overwrite their parents.

package main

import "fmt"

type colony struct{ front, back []int }

func (c *colony) spawn(id int) {
	c.back = append(c.back, id) // want: StaleAppend
}

func (c *colony) flip() {
	c.front = c.back
	c.back = c.front[:0] // want: StaleAppend
}

func (c *colony) step() {
	for _, id := range c.front {
		c.spawn(2 * id)   // want: StaleAppend
		c.spawn(2*id + 1) // want: StaleAppend
	}
	c.flip()
}

func main() {
	c := &colony{back: make([]int, 0, 16)}
	c.spawn(1)
	c.flip()
	for i := 0; i < 2; i++ {
		c.step() // want: StaleAppend
		fmt.Println(c.front)
	}
}
