// Each call borrows the spare room after the logger's fields, and has printed the line before it returns.

package main

import "fmt"

type logger struct{ fields []string }

func (l *logger) bind(field string) {
	l.fields = append(l.fields, field)
}

func (l *logger) log(message string) {
	line := append(l.fields, "msg="+message)
	fmt.Println(line)
}

func main() {
	l := &logger{make([]string, 0, 8)}
	l.bind("app=kiln")
	l.log("heating")
	l.bind("batch=4")
	l.log("cooling")
	l.log("done")
}
