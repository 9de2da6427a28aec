// Every assignment to the shared options leaves them without spare capacity, so each extension is a new array.

package main

import (
	"fmt"
	"slices"
)

var options = []string{"rw", "sync"}

func harden() { options = slices.Clip(append(options, "nosuid")) }

func optionsFor(owner string) []string { return append(options, owner) }

func main() {
	harden()
	first := optionsFor("uid=1")
	second := optionsFor("uid=2")
	fmt.Println(first, second)
}
