// The writer's methods store what they append and return the writer, so their results can be ignored.

package main

import "fmt"

type writer struct {
	out  []byte
	open []string
}

func (w *writer) text(s string) *writer {
	w.out = append(w.out, s...)
	return w
}

func (w *writer) begin(tag string) []string {
	w.text("<").text(tag).text(">")
	w.open = append(w.open, tag)
	return w.open
}

func (w *writer) end() {
	last := len(w.open) - 1
	w.text("</").text(w.open[last]).text(">")
	w.open = w.open[:last]
}

func main() {
	w := &writer{}
	w.begin("ul")
	for _, item := range []string{"tea", "jam"} {
		fmt.Println(w.begin("li"))
		w.text(item).end()
	}
	w.end()
	fmt.Println(string(w.out))
}
