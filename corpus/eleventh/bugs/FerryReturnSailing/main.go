// The return sailing should have its own cargo list, but the struct copy shares it and the outward hay becomes wool.

package main

import "fmt"

type hold struct{ cargo []string }

type sailing struct {
	hour int
	hold hold
}

func main() {
	var outward sailing
	for _, c := range []string{"mail", "milk", "gas"} {
		outward.hold.cargo = append(outward.hold.cargo, c)
	}
	back := outward
	back.hour = 17
	outward.hold.cargo = append(outward.hold.cargo, "hay")
	back.hold.cargo = append(back.hold.cargo, "wool") // want: StaleAppend
	fmt.Println(outward, back)
}
