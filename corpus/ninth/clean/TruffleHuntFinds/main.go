// The map holds pointers, so an append to a fetched entry's field needs no store.

package main

import "fmt"

type hound struct{ finds []int }

type hunt struct{ hounds map[string]*hound }

func (h *hunt) record(name string, grams int) {
	dog := h.hounds[name]
	if dog == nil {
		dog = &hound{}
		h.hounds[name] = dog
	}
	dog.finds = append(dog.finds, grams)
}

func main() {
	h := &hunt{map[string]*hound{}}
	h.record("bella", 40)
	h.record("nero", 15)
	h.record("bella", 65)
	fmt.Println(h.hounds["bella"].finds, h.hounds["nero"].finds)
}
