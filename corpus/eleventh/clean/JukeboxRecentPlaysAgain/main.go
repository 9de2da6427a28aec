// The song is read out before the delete, and the chained delete and insert replace the list.

package main

import (
	"fmt"
	"slices"
)

type jukebox struct{ recent []string }

func (j *jukebox) play(song string) {
	if i := slices.Index(j.recent, song); i >= 0 {
		known := j.recent[i]
		j.recent = slices.Insert(slices.Delete(j.recent, i, i+1), 0, known)
	} else {
		j.recent = append([]string{song}, j.recent[:min(2, len(j.recent))]...)
	}
}

func main() {
	j := &jukebox{}
	for _, s := range []string{"A1", "C4", "B2", "A1", "D7"} {
		j.play(s)
	}
	fmt.Println(j.recent)
}
