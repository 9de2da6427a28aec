// The helper returns the grown slice as a convenience, but it has already stored it, so callers may ignore the result.

package main

import "fmt"

type journal struct {
	lines []string
}

func (j *journal) add(line string) []string {
	j.lines = append(j.lines, line)
	return j.lines
}

type diary struct{ journal }

func (d *diary) day(weather, mood string) int {
	d.add(weather)
	return len(d.add(mood))
}

func main() {
	d := &diary{}
	d.day("rain", "calm")
	count := d.day("sun", "glad")
	fmt.Println(count, d.lines)
}
