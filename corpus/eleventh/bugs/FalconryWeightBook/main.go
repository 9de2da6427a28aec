// The weight should be entered in the bird's book, but the method has a value receiver and extends a copy.

package main

import "fmt"

type falcon struct{ weights []int }

func (f falcon) weigh(grams int) {
	f.weights = append(f.weights, grams) // want: DiscardedAppend
	fmt.Println("weighed", grams)
}

func main() {
	var saker falcon
	saker.weigh(940)
	saker.weigh(925)
	fmt.Println(saker.weights)
}
