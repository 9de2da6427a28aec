// Every call appends to the logger's shared fields, but the line is printed before the next call reuses the slot.

package main

import "fmt"

type logger struct{ fields []string }

func (l *logger) tag(field string) {
	l.fields = append(l.fields, field)
}

func (l *logger) log(message string) {
	line := append(l.fields, "msg="+message)
	fmt.Println(line)
}

func main() {
	l := &logger{fields: make([]string, 0, 8)}
	l.tag("app=till")
	l.log("open")
	l.log("sale")
	l.tag("shift=2")
	l.log("close")
}
