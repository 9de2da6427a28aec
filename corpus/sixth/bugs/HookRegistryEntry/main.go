// Every hook should run for its event, but only the first is stored in the map.

package main

import "fmt"

type hooks struct {
	byEvent map[string][]string
	events  []string
}

func (h *hooks) on(event, hook string) {
	list, ok := h.byEvent[event]
	if !ok {
		h.events = append(h.events, event)
		h.byEvent[event] = []string{hook}
		return
	}
	list = append(list, hook) // want: DiscardedAppend
	fmt.Println(event, "has", len(list), "hooks")
}

func (h *hooks) fireAll() {
	for _, event := range h.events {
		fmt.Println(event, h.byEvent[event])
	}
}

func main() {
	h := &hooks{byEvent: map[string][]string{}}
	h.on("commit", "lint")
	h.on("commit", "test")
	h.on("push", "sign")
	h.fireAll()
}
