// Every raft should get a guide as well as its crew, but each guide takes the seat of the next raft's first paddler.

package main

import "fmt"

func groups[S ~[]E, E any](s S, size int) []S {
	var out []S
	for len(s) > size {
		out = append(out, s[:size])
		s = s[size:]
	}
	return append(out, s)
}

func main() {
	for _, crew := range groups([]string{"ann", "bo", "cy", "di", "ed"}, 2) {
		fmt.Println(append(crew, "guide")) // want: StaleAppend
	}
}
