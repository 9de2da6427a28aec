// The crates should be stowed on two sides, but both lists start from one preallocated slice and overwrite each other.

package main

import "fmt"

func main() {
	crates := []int{11, 20, 31, 40, 51}
	empty := make([]int, 0, len(crates))
	port, starboard := empty, empty
	for _, crate := range crates {
		switch crate % 2 {
		case 0:
			port = append(port, crate) // want: StaleAppend
		default:
			starboard = append(starboard, crate) // want: StaleAppend
		}
	}
	fmt.Println(port, starboard)
}
