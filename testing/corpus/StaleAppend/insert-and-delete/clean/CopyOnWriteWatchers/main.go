// A watcher is removed during the loop, but removal builds a new array and leaves the one being ranged over alone.

package main

import (
	"fmt"
	"slices"
)

type watchers struct {
	names []string
}

func (w *watchers) remove(name string) {
	i := slices.Index(w.names, name)
	w.names = append(slices.Clone(w.names[:i]), w.names[i+1:]...)
}

func (w *watchers) publish() {
	for _, name := range w.names {
		fmt.Println("notify", name)
		if name == "once" {
			w.remove(name)
		}
	}
}

func main() {
	w := &watchers{[]string{"once", "mail", "log"}}
	w.publish()
	fmt.Println(w.names)
}
