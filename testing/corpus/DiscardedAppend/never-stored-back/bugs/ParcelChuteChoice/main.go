// Each parcel should go down one of two chutes, but the append extends a local copy of the chosen chute.

package main

import "fmt"

func main() {
	var light, heavy []int
	for _, grams := range []int{300, 4200, 950} {
		chute := light
		if grams > 2000 {
			chute = heavy
		}
		chute = append(chute, grams) // want: DiscardedAppend
	}
	fmt.Println(light, heavy)
}
