// Every string should be tuned, but the helper is given the address of the loop's copy.

package main

import "fmt"

type wire struct{ hertz int }

func tune(w *wire, hertz int) {
	w.hertz = hertz
}

func main() {
	harp := make([]wire, 3)
	for i, w := range harp {
		tune(&w, 110<<i) // want: RangeCopyWrite
	}
	fmt.Println(harp)
}
