// Each invoice should end in its own line, but the copies of the template share one array of lines.

package main

import "fmt"

type invoice struct {
	customer string
	lines    []string
}

func (v *invoice) add(line string) {
	v.lines = append(v.lines, line) // want: StaleAppend
}

func main() {
	var template invoice
	for _, line := range []string{"call-out", "labour", "tax"} {
		template.add(line)
	}
	ann, bob := template, template
	ann.customer, bob.customer = "ann", "bob"
	ann.add("boiler")
	bob.add("tap") // want: StaleAppend
	fmt.Println(ann.customer, ann.lines, bob.customer, bob.lines)
}
