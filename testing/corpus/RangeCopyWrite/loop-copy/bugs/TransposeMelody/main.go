// The returned melody should be a fifth higher, but the loop's copy is raised only after it has been appended.

package main

import "fmt"

type note struct{ pitch int }

func raised(melody []note, by int) []note {
	var out []note
	for _, n := range melody {
		out = append(out, n)
		n.pitch += by // want: RangeCopyWrite
	}
	return out
}

func main() {
	melody := make([]note, 1)
	melody[0].pitch = 60
	fmt.Println(melody[0].pitch, raised(melody, 7)[0].pitch)
}
