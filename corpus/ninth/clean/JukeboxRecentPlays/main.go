// The track is read out before the in-place delete and insert move it to the front, and readers get a clone.

package main

import (
	"fmt"
	"slices"
)

type jukebox struct{ recent []string }

func (j *jukebox) promote(i int) {
	track := j.recent[i]
	rest := slices.Delete(j.recent, i, i+1)
	j.recent = slices.Insert(rest, 0, track)
}

func (j *jukebox) display() []string {
	return slices.Clone(j.recent)
}

func main() {
	j := &jukebox{[]string{"waltz", "polka", "tango", "reel"}}
	before := j.display()
	j.promote(2)
	fmt.Println(before, j.display())
}
