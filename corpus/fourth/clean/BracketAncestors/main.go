// The path is capped before each step down, so every stored path has an array of its own.

package main

import "fmt"

var paths [][]int

func descend(path []int, match int) {
	path = append(path[:len(path):len(path)], match)
	if match >= 8 {
		paths = append(paths, path)
		return
	}
	descend(path, 2*match)
	descend(path, 2*match+1)
}

func main() {
	descend(nil, 1)
	fmt.Println(paths)
}
