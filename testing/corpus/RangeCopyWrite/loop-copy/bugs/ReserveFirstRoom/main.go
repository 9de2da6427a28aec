// The first free room should be marked as taken, but the mark goes on the loop's copy and it is handed out twice.

package main

import "fmt"

type room struct {
	number int
	taken  bool
}

func reserve(rooms []room) int {
	for _, r := range rooms {
		if !r.taken {
			r.taken = true // want: RangeCopyWrite
			return r.number
		}
	}
	return -1
}

func main() {
	rooms := make([]room, 2)
	rooms[0].number = 101
	rooms[1].number = 102
	fmt.Println(reserve(rooms), reserve(rooms))
}
