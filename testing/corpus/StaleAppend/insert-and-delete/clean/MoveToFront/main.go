// Entries are deleted, cut off and inserted in place, but only the field ever sees the array.

package main

import (
	"fmt"
	"slices"
)

type recentFiles struct {
	files []string
}

func (r *recentFiles) touch(file string) {
	i := slices.Index(r.files, file)
	if i >= 0 {
		r.files = slices.Delete(r.files, i, i+1)
	} else if len(r.files) == 3 {
		r.files = r.files[:2]
	}
	r.files = slices.Insert(r.files, 0, file)
}

func main() {
	recent := &recentFiles{make([]string, 0, 4)}
	for _, file := range []string{"a", "b", "c", "a", "d"} {
		recent.touch(file)
		fmt.Println(recent.files)
	}
}
