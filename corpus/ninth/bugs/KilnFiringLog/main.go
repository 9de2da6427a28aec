// Each kiln's logger should name its own kiln, but both name the raku kiln.

package main

import "fmt"

type logger struct{ fields []string }

func (l logger) with(key, value string) logger {
	l.fields = append(l.fields, key+"="+value) // want: StaleAppend
	return l
}

func (l logger) info(message string) {
	fmt.Println(message, l.fields)
}

func main() {
	studio := logger{}.with("studio", "north").with("day", "tue").with("shift", "late")
	bisque := studio.with("kiln", "bisque")
	raku := studio.with("kiln", "raku") // want: StaleAppend
	bisque.info("lit")
	raku.info("cooling")
}
