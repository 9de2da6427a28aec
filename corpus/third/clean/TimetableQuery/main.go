// The result starts from a view with no capacity, so its first append leaves the timetable alone.

package main

import "fmt"

type timetable struct{ departures []int }

func (t timetable) where(keep func(int) bool) []int {
	out := t.departures[:0:0]
	for _, d := range t.departures {
		if keep(d) {
			out = append(out, d)
		}
	}
	return out
}

func main() {
	t := timetable{[]int{6, 9, 14, 20}}
	fmt.Println(t.where(func(d int) bool { return d > 12 }))
	fmt.Println(t.departures)
}
