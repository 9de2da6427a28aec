// The parameter is extended with a sentinel that only this function needs, and the function goes on to read it.

package main

import "fmt"

func widestGap(stations []int, end int) int {
	stations = append(stations, end)
	widest, previous := 0, 0
	for _, km := range stations {
		widest = max(widest, km-previous)
		previous = km
	}
	return widest
}

func main() {
	stations := append([]int{10, 35}, 50)
	fmt.Println(widestGap(stations, 60), widestGap(stations, 120), stations)
}
