// The new listener should be told when the gates open, but it is added to a local copy of the topic's list.

package main

import (
	"fmt"
	"slices"
)

type lock struct{ listeners map[string][]string }

func (l *lock) subscribe(topic, name string) {
	names := l.listeners[topic]
	if slices.Contains(names, name) {
		return
	}
	names = append(names, name) // want: DiscardedAppend
	fmt.Println("subscribed", name, "to", topic)
}

func (l *lock) publish(topic string) {
	for _, name := range l.listeners[topic] {
		fmt.Println("telling", name)
	}
}

func main() {
	l := &lock{map[string][]string{"open": {"keeper"}}}
	l.subscribe("open", "barge")
	l.publish("open")
}
