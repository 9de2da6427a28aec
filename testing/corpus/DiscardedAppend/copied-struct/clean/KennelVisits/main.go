// The append goes through a pointer to the element, so the slice sees it without a store.

package main

import "fmt"

type dog struct{ visits []int }

func book(dogs []dog, i, day int) {
	d := &dogs[i]
	d.visits = append(d.visits, day)
}

func main() {
	dogs := make([]dog, 2)
	book(dogs, 1, 4)
	book(dogs, 1, 11)
	fmt.Println(dogs[1].visits)
}
