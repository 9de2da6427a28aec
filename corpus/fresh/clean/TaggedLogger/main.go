// The parent's tags are capped at their length before the child appends, so each child gets its own array.

package main

import "fmt"

type logger struct {
	tags []string
}

func newLogger() *logger {
	return &logger{make([]string, 0, 8)}
}

func (l *logger) with(tag string) *logger {
	n := len(l.tags)
	child := newLogger()
	child.tags = append(l.tags[0:n:n], tag)
	return child
}

func main() {
	base := newLogger().with("shop").with("prod").with("eu")
	ann := base.with("ann")
	bob := base.with("bob")
	fmt.Println(ann.tags, bob.tags)
}
