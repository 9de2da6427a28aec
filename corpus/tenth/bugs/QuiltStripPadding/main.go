// Short strips should be padded to the widest, but only the loop's copy of each header grows.

package main

import "fmt"

func square(strips [][]int, filler int) {
	width := 0
	for _, strip := range strips {
		width = max(width, len(strip))
	}
	for _, strip := range strips {
		for len(strip) < width {
			strip = append(strip, filler) // want: DiscardedAppend
		}
	}
}

func main() {
	strips := [][]int{{1, 2, 3}, {4}, {5, 6}}
	square(strips, 9)
	fmt.Println(strips)
}
