// The first series should be made thicker, but its pointer dates from before the second series moved the array.

package main

import "fmt"

type series struct {
	width int
}

type chart struct {
	series []series
}

func (c *chart) add() *series {
	c.series = append(c.series, series{}) // want: StaleAlias
	return &c.series[len(c.series)-1]
}

func main() {
	c := &chart{}
	sales := c.add()
	costs := c.add() // want: StaleAlias
	sales.width = 3  // want: StaleAlias
	costs.width = 1
	fmt.Println(c.series[0].width, c.series[1].width)
}
