// Both doses should be on the chart, but the second is appended to a copy taken from the map.

package main

import "fmt"

type chart struct{ doses []int }

func give(charts map[string]chart, patient string, mg int) {
	if c, ok := charts[patient]; ok {
		c.doses = append(c.doses, mg) // want: DiscardedAppend
	} else {
		charts[patient] = chart{[]int{mg}}
	}
}

func main() {
	charts := map[string]chart{}
	give(charts, "kim", 200)
	give(charts, "kim", 400)
	fmt.Println(charts["kim"].doses)
}
