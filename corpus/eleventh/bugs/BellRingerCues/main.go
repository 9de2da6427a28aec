// Each queued cue should call its own bell, but all the closures see the last one.

package main

import (
	"fmt"
	"slices"
)

func main() {
	opening := slices.Grow([]string{"look", "to"}, 4)
	var cues []func()
	for _, bell := range []string{"treble", "third", "tenor"} {
		call := append(opening, bell) // want: StaleAppend
		cues = append(cues, func() { fmt.Println(call) })
	}
	for _, cue := range cues {
		cue()
	}
}
