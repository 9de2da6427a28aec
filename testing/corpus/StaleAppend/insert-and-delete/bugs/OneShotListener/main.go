// Every listener should hear the event once, but one removes itself during the loop, so the next is skipped and the last is called twice.

package main

import (
	"fmt"
	"slices"
)

type bus struct {
	listeners []string
}

func (b *bus) remove(name string) {
	i := slices.Index(b.listeners, name)
	b.listeners = append(b.listeners[:i], b.listeners[i+1:]...) // want: StaleAppend
}

func (b *bus) deliver(name string) {
	fmt.Println("notify", name)
	if name == "once" {
		b.remove(name) // want: StaleAppend
	}
}

func (b *bus) publish() {
	for _, name := range b.listeners {
		b.deliver(name) // want: StaleAppend
	}
}

func main() {
	b := &bus{[]string{"once", "mail", "log"}}
	b.publish()
}
