// Each child reporter should have its own context, but the reader reports the writer's role.

package main

import "fmt"

type reporter struct{ context []string }

func (r *reporter) with(key, value string) *reporter {
	child := *r
	child.context = append(child.context, key, value) // want: StaleAppend
	return &child
}

func (r *reporter) info(text string) {
	fmt.Println(r.context, text)
}

func main() {
	root := (&reporter{make([]string, 0, 8)}).with("app", "sync")
	reader := root.with("role", "reader")
	writer := root.with("role", "writer") // want: StaleAppend
	reader.info("opened")
	writer.info("flushed")
}
