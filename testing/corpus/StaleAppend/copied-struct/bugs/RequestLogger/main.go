// Each child logger should carry its own user, but ann's lines are logged as bob's.

package main

import "fmt"

type logger struct {
	fields []string
}

func (l *logger) with(field string) *logger {
	child := &logger{}
	child.fields = append(l.fields, field) // want: StaleAppend
	return child
}

func (l *logger) info(message string) {
	fmt.Println(message, l.fields)
}

func main() {
	base := new(logger).with("app=shop").with("env=prod").with("zone=eu")
	ann := base.with("user=ann")
	bob := base.with("user=bob") // want: StaleAppend
	ann.info("login")
	bob.info("logout")
}
