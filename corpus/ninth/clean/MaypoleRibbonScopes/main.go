// The saved header is restored after a scope that only appended beyond its end.

package main

import "fmt"

type tracer struct{ context []string }

func (t *tracer) within(field string, body func()) {
	saved := t.context
	defer func() { t.context = saved }()
	t.context = append(t.context, field)
	body()
}

func (t *tracer) log(message string) {
	fmt.Println(t.context, message)
}

func main() {
	t := &tracer{make([]string, 0, 8)}
	t.within("green", func() {
		t.within("red", func() { t.log("over") })
		t.within("blue", func() { t.log("under") })
		t.log("plaited")
	})
}
