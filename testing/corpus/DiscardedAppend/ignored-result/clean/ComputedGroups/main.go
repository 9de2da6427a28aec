// The callback's append is its result, which the map stores under the key that the slice came from.

package main

import "fmt"

func compute(m map[int][]string, key int, f func([]string) []string) {
	m[key] = f(m[key])
}

func main() {
	byLength := map[int][]string{}
	for _, w := range []string{"ant", "wasp", "bee", "moth", "fly"} {
		compute(byLength, len(w), func(group []string) []string {
			if group == nil {
				group = make([]string, 0, 4)
			}
			return append(group, w)
		})
	}
	for length, group := range byLength {
		byLength[length] = append(group, "end")
	}
	fmt.Println(byLength[3], byLength[4])
}
