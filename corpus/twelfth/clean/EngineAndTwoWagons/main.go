// The capacity is reserved for all three cars, so the pointer to the first survives both appends.

package main

import "fmt"

type car struct{ pulls int }

func main() {
	train := make([]car, 0, 3)
	train = append(train, car{})
	engine := &train[0]
	train = append(train, car{})
	train = append(train, car{})
	engine.pulls = len(train) - 1
	fmt.Println(train[0].pulls)
}
